// Wrong: goes round for ever once no pair can be removed.
function solution(_m, _n, board) {
  let order = "";
  let text = board.join("*");
  while (/[A-Z]/.test(text)) {
    text = text.replace(/([A-Z])\.*\1/, (_, letter) => {
      order += letter;
      return "..";
    });
  }
  return order;
}
