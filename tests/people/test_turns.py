import re

from tests.server import auth
from tests.web.public_site import public_site


def turns(browser):
    page = browser.get("/").text
    listed = re.search(r'id="turns".*?</div>', page, re.S)
    codes = re.findall(r"/t/(\w+)#resume", listed[0]) if listed else []
    assert (f"({len(codes)}) Your turn!" in re.search("<title.*</title>", page)[0]) == bool(codes)
    return codes


def check_that_the_turn_passes(ann, bo):
    ann.post("/api/tables", json={"seats": [{"name": "Ann"}, {"bot": "random"}], "start": True})
    hers = ann.post("/api/rooms", json={"name": "Ann", "take_your_time": True}).json()
    path, token = f"/api/rooms/{hers['code']}", auth(hers["token"])
    for guest, name in ((bo, "Bo"), (ann, "Cy")):
        guest.post(f"{path}/seats", json={"name": name}).raise_for_status()
    assert turns(ann) == turns(bo) == []
    ann.post(f"{path}/start", headers=token).raise_for_status()
    assert (turns(ann), turns(bo)) == ([hers["code"]], [])
    ann.post(f"{path}/moves", json={"turn": 0, "target": 0}, headers=token).raise_for_status()
    assert (turns(ann), turns(bo)) == ([], [hers["code"]])


def test_a_member_and_her_guest_see_whose_turn_it_is(house):
    check_that_the_turn_passes(house.member(), house.visitor())


def test_so_do_a_public_sites_visitors(tmp_path):
    with public_site(tmp_path) as site:
        check_that_the_turn_passes(site.visitor(), site.visitor())
