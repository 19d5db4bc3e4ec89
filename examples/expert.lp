# The house bot `expert`. It gives each move a merit, and makes the best.
#
# 1. From the sensors it lists the cells where a robot may be.
# 2. For each step it works out where those robots go next. One may catch you, crash, or
#    stay on your heels, which is worst between you and the stairs.
# 3. It teleports when every step is worse than the risk of landing next to a robot.
#
# Cells are offsets from you: x grows east and y south. The weights were tuned on the
# default rules. The house bot starts each turn without variables, so no choice here
# relies on an earlier turn.

# The eight steps clockwise from north, and then staying.
moves  = [north, northeast, east, southeast, south, southwest, west, northwest, 0]
step_x = [0, 1, 1, 1, 0, -1, -1, -1, 0]
step_y = [-1, -1, 0, 1, 1, 1, 0, -1, 0]
seen   = [sense_n, sense_ne, sense_e, sense_se, sense_s, sense_sw, sense_w, sense_nw]
junk   = [junk_n, junk_ne, junk_e, junk_se, junk_s, junk_sw, junk_w, junk_nw, 0]
heaps  = [[junk_nw, junk_n, junk_ne], [junk_w, 0, junk_e], [junk_sw, junk_s, junk_se]]

# The way to the stairs: -1, 0 or 1 on each axis.
goal_x = (x_dir is east) - (x_dir is west)
goal_y = (y_dir is south) - (y_dir is north)

# What a robot costs that ends the turn 1, 2 or 3 cells away, and what it costs on top
# for being on the same side as the stairs.
crowding = [0, 28, 12, 10]
blocking = [0, 40, 8, 0]

func sign(n) { return (n > 0) - (n < 0) }

# In king's moves.
func distance(x, y) {
  if x < 0 { x = -x }
  if y < 0 { y = -y }
  if x > y { return x }
  return y
}

# Only the heaps next to you can be seen.
func heap_at(x, y) {
  if x * x > 1 or y * y > 1 { return 0 }
  return heaps[y + 1][x + 1]
}

# Notes that the robot which a sensor sees is at (x, y), with a chance of 1 in `odds`.
func suspect(x, y, odds, sensor) {
  suspects[count] = [x, y, odds, sensor]
  count = count + 1
}

# A sensor for a straight line gives a robot's very cell. One for a quarter gives only a
# distance d, and the robot is somewhere on an L of 2d - 1 cells.
# Far robots can wait, unless there is a heap to hide from them behind.
func locate(sensor, x, y, d) {
  if x is 0 or y is 0 {
    if d <= 5 or heaps_seen { suspect(x * d, y * d, 1, sensor) }
  } elif d <= 3 {
    suspect(x * d, y * d, 2 * d - 1, sensor)
    for k = 1; k < d; k = k + 1 {
      suspect(x * d, y * k, 2 * d - 1, sensor)
      suspect(x * k, y * d, 2 * d - 1, sensor)
    }
  }
}

# Two robots that step onto one cell crash. That scores, and leaves a heap to hide behind.
# (x, y) is at most 3 cells away on each axis, which makes 7 by 7 cells.
func collision(robot, x, y) {
  cell = 7 * (y + 3) + x + 3
  other = arrivals[cell] - 1
  arrivals[cell] = robot + 1
  if other < 0 { return 0 }
  # Two guesses from one sensor are one and the same robot.
  if suspects[other][3] is suspects[robot][3] { return 0 }
  return 250 / suspects[other][2]
}

# What a suspect is worth if you step to (to_x, to_y).
func meeting(robot, to_x, to_y) {
  # Where it is after its own step, seen from your new cell.
  x = suspects[robot][0] - to_x
  y = suspects[robot][1] - to_y
  x = x - sign(x)
  y = y - sign(y)
  gap = distance(x, y)

  if gap is 0 { return -1200 } # It catches you.
  if heaps_seen {
    # It runs into a heap now, or it will if you keep behind one.
    if heap_at(to_x + x, to_y + y) { return 240 }
    if x * y is 0 and heap_at(to_x + sign(x), to_y + sign(y)) { return 50 }
  }
  if gap > 3 { return 0 }

  # The floor is wider than it is high, so it is best to be chased from north or south:
  # that way round to the stairs is short.
  worth = 35 * (x is 0) - crowding[gap] - blocking[gap] * sign(x) * goal_x
  return worth + collision(robot, x, y)
}

# What a step does for the way to the stairs on one axis. Leaving their line is a loss.
func progress(step, goal, weight) {
  if goal is 0 { return -55 * step * step }
  return weight * step * goal
}

# While robots are about, a heap next to you is a shield and a weapon.
func shelter(to_x, to_y) {
  if numbots is 0 or heaps_seen is 0 { return 0 }
  for side = 0; side < 8; side = side + 1 {
    if heap_at(to_x + step_x[side], to_y + step_y[side]) { return 130 }
  }
  return 0
}

func merit_of(to_x, to_y) {
  total = progress(to_x, goal_x, 45) + progress(to_y, goal_y, 33) + shelter(to_x, to_y)
  if to_x is 0 and to_y is 0 { total = total - 50 }
  arrivals = []
  for r = 0; r < count; r = r + 1 {
    total = total + meeting(r, to_x, to_y) / suspects[r][2]
  }
  return total
}

# Functions can share only the variables that are set out here.
suspects = []
arrivals = []
count = 0
heaps_seen = junk_n + junk_ne + junk_e + junk_se + junk_s + junk_sw + junk_w + junk_nw
for way = 0; way < 8; way = way + 1 {
  if seen[way] { locate(way, step_x[way], step_y[way], seen[way]) }
}

# A game allows 20,000,000 operations, and each suspect takes up to 2,000 a turn. Only a
# crowded game of thousands of turns gets near that. Then it stops looking, and does not fail.
work = work + count + 2 * (heaps_seen > 0)
if work > 7800 {
  count = 0
  heaps_seen = 0
}

# A teleport is the riskier the more robots there are, but better than certain death.
# One turn in ten it is rated higher, which ends a chase that leads nowhere.
move = teleport
best = -40 - 9 * numbots
if best < -600 { best = -600 }
if rand % 10 is 0 { best = best + 40 }

for way = 0; way < 9; way = way + 1 {
  if not junk[way] {
    # A little chance keeps it from going round in circles.
    merit = merit_of(step_x[way], step_y[way]) + rand % 20
    if merit > best {
      best = merit
      move = moves[way]
    }
  }
}
