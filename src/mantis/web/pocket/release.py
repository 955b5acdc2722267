"""One release of the pocket edition, as plain files.

The pages keep their addresses. All that they fetch is in a folder named after the release's contents,
so that no cache anywhere can give a page the file of another release.
"""

import base64
import hashlib
import json
import posixpath
import re
from collections.abc import Iterable
from pathlib import Path

import mantis
from mantis.core.errors import MantisError
from mantis.web.pocket.pages import START, pages
from mantis.web.shared.files import WEB

WORKER, MANIFEST = "worker.js", "manifest.json"
_WEIGHTS = Path(mantis.__file__).parent / "bots" / "weights"
_SERVERS_MANIFEST = "shared/icons/manifest.json"
_OTHER_SIDE = {"shared/scripts/rooms.js": b'export { rooms } from "../../pocket/scripts/rooms.js";\n'}
_STATIC = re.compile(r'"/static/([^"]+)"')
_MODULE = re.compile(r'type="module" src="/static/([^"]+)"')
_COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)
_NEEDED = re.compile(r'(?:from |import |import\(|url\()"([\w./-]+\.(?:js|svg))"')


def build(served: bool = False) -> dict[str, bytes]:
    """Every file, by its path. The worker comes last, as it tells browsers that the rest is there."""
    manifest = json.loads((WEB / _SERVERS_MANIFEST).read_bytes())
    manifest |= {"start_url": "./", "scope": "./", "display": "standalone"}
    texts = {MANIFEST: json.dumps(manifest)} | {
        name: _preloading(page).replace(f"/static/{_SERVERS_MANIFEST}", MANIFEST)
        for name, page in pages(served).items()
    }
    files = _with_all_they_need(path for text in texts.values() for path in _STATIC.findall(text))
    files |= {f"weights/{file.name}": file.read_bytes() for file in sorted(_WEIGHTS.glob("*.npy"))}
    digests = {path: _digest(content) for path, content in files.items()}
    worker = (WEB / "pocket" / "scripts" / WORKER).read_text("utf-8")
    name = "release-" + hashlib.sha256(json.dumps([texts, digests, worker]).encode()).hexdigest()[:12]
    listed = {"name": name, "pages": list(texts), "files": digests}
    worker = re.sub(r"(?m)^const RELEASE = .*", lambda _: f"const RELEASE = {json.dumps(listed)};", worker)
    return {
        **{f"{name}/{path}": content for path, content in files.items()},
        **{path: _STATIC.sub(rf'"{name}/\1"', text).encode() for path, text in texts.items()},
        WORKER: worker.encode(),
    }


def write(folder: Path) -> dict[str, bytes]:
    """An earlier release's folder stays, for whoever is playing from it."""
    is_ours = any(folder.glob("release-*/weights"))
    if not is_ours and any((folder / name).exists() for name in (START, WORKER, MANIFEST)):
        raise MantisError(f"{folder} holds another site: choose a new folder")
    files = build()
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)
    return files


def _preloading(page: str) -> str:
    """A browser would otherwise learn of each script only from the one before."""
    scripts = _with_all_they_need(_MODULE.findall(page))
    links = "".join(f'<link rel="modulepreload" href="/static/{path}">' for path in scripts)
    return page.replace("</head>", f"{links}</head>", 1)


def _with_all_they_need(paths: Iterable[str]) -> dict[str, bytes]:
    files, wanted = {}, set(paths)
    while wanted:
        path = wanted.pop()
        files[path] = content = _OTHER_SIDE.get(path) or (WEB / path).read_bytes()
        if path.endswith((".js", ".css")):
            for needed in _NEEDED.findall(_COMMENT.sub("", content.decode())):
                wanted |= {posixpath.normpath(posixpath.join(posixpath.dirname(path), needed))} - files.keys()
    return dict(sorted(files.items()))


def _digest(content: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()
