// Tells a browser that is too old for the app so. It is written for browsers that cannot read the other scripts.

(function () {
  var hasImportMaps = HTMLScriptElement.supports && HTMLScriptElement.supports("importmap");
  var hasStyles = CSS.supports("width", "1cqw") && CSS.supports("selector(:has(a))");
  if (hasImportMaps && hasStyles && "toSorted" in Array.prototype) return;
  var languages = JSON.parse(document.getElementsByTagName("script").namedItem("words").text);
  var labels = languages[navigator.language.indexOf("zh") === 0 ? 1 : 0].labels;
  document.body.textContent = labels.OldBrowser;
})();
