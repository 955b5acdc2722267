// Tells a browser older than those in .browserslistrc so. It is ES5 and no module, so that any can run it.
(function () {
  var named = /(Chrome|Firefox)\/(\d+)/.exec(navigator.userAgent);
  var behind = named && Number(named[2]) < (named[1] === "Chrome" ? 96 : 95);
  // Every browser on an iPhone is Safari inside, whatever its name, and this came with Safari 15.
  var recent = window.CSS && CSS.supports && CSS.supports("aspect-ratio", "1");
  var notice = document.getElementById("too-old");
  if (!notice || (recent && !behind)) return;
  notice.removeAttribute("hidden");
  notice.addEventListener("click", function () {
    this.setAttribute("hidden", "");
  });
})();
