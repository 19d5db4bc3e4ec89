# The simplest escape: walk to the stairs and hope.
#
# A script runs from top to bottom once a turn, and `move` is what you do.
# `x_dir` and `y_dir` point to the stairs, and are 0 once you are level with them.
# This one never looks at the robots, so it seldom lives long. cautious.lp does look.

if x_dir is not 0 {
  move = x_dir
} else {
  move = y_dir
}
