// Tells a browser that is too old for the app so. It is written for browsers that cannot read the other scripts.

(function () {
  var hasImportMaps = HTMLScriptElement.supports && HTMLScriptElement.supports("importmap");
  if (hasImportMaps && "toSorted" in Array.prototype && CSS.supports("width", "1cqw")) return;
  var languages = JSON.parse(document.getElementsByTagName("script").namedItem("words").text);
  var labels = languages[navigator.language.indexOf("zh") === 0 ? 1 : 0].labels;
  document.body.textContent = labels.OldBrowser;
})();
