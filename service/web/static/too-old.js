// @ts-check
/** Says so if the pages can't start. This one is a plain script, in a JavaScript that any browser reads. */

// biome-ignore-all lint: newer syntax is what the browsers that need this can't read
window.addEventListener("load", function () {
  if (document.documentElement.hasAttribute("data-started")) return;
  /** @type {Record<string, string>} */
  var messages = {
    en: "Scorekeeper couldn't start. Check the wifi and reload. It needs iOS 15.4, Chrome 85 or Firefox 98, or newer: this browser may be too old.",
    es: "Scorekeeper no pudo arrancar. Revisa el wifi y recarga. Necesita iOS 15.4, Chrome 85 o Firefox 98, o más nuevos: quizá este navegador sea demasiado viejo.",
    ja: "Scorekeeperを起動できませんでした。Wi-Fiを確認して再読み込みしてください。iOS 15.4、Chrome 85、Firefox 98以降が必要です。このブラウザは古すぎるかもしれません。"
  };
  document.body.textContent = messages[navigator.language.slice(0, 2)] || messages.en;
  document.body.className = "empty";
});
