# turns 2
if not started {
  row = [1]
  twice = [row, row]
} else {
  twice[0][0] = 2             # expect twice = [[2], [1]]
}                             # expect row = [1]
started = true
