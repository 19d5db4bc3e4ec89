# Takes the step that is best for the stairs among those that are safe, and teleports if none is.
#
# It shows arrays, loops and functions. It wastes many turns running from robots that
# expert.lp would get rid of.

# The eight ways, clockwise from north. Index 2 is east in every array.
steps  = [north, northeast, east, southeast, south, southwest, west, northwest]
across = [0, east, east, east, 0, west, west, west]
down   = [north, north, 0, south, south, south, 0, north]
robots = [sense_n, sense_ne, sense_e, sense_se, sense_s, sense_sw, sense_w, sense_nw]
heaps  = [junk_n, junk_ne, junk_e, junk_se, junk_s, junk_sw, junk_w, junk_nw]

# Whether a robot is at most `reach` cells away. A sensor reads 0 when it sees none.
# `%` wraps round, so way -1 is northwest.
func near(way, reach) {
  return robots[way % 8] > 0 and robots[way % 8] <= reach
}

# Robots move after you, so a step is safe only if it ends two cells from all of them.
func safe(way) {
  ahead = near(way - 1, 2) or near(way, 2) or near(way + 1, 2)
  beside = near(way - 2, 1) or near(way + 2, 1)
  return not (heaps[way] or ahead or beside)
}

move = teleport
best = -1
for i = 0; i < 8; i = i + 1 {
  # A comparison gives 1 or 0, so this counts the axes on which the step is right.
  merit = (across[i] is x_dir) + (down[i] is y_dir)
  if merit > best and safe(i) {
    best = merit
    move = steps[i]
  }
}
