// Wrong: looks one row below the last.
function solution(m, _n, board) {
  let order = "";
  for (let r = 0; r < m; r++) {
    if (board[r][0] === board[r + 1][0]) order += board[r][0];
  }
  return order;
}
