# Tries the routes that change direction at most twice, and takes the one that pays best for its energy.
dx = [0, 1, 0, -1]                     # a step north, east, south and west
dy = [-1, 0, 1, 0]
worth = [0, 0, 10, 0, 7, 10, 20]       # by tile; found by trying, which rated copper above its points
if my_movement_boost or my_mining_boost { worth[chest] = 7 }
board[foe_y][foe_x] = out_of_bounds

route = []                             # the actions being tried
plan = []
best = 0
tries = 0

func apart(x, y, to_x, to_y) { return (x - to_x) * (x - to_x) + (y - to_y) * (y - to_y) }

# Goes on from a route of n actions, of which `last` has brought the robot to (x, y).
func explore(x, y, facing, bends, gain, spent, n, last) {
  route[n] = spent <= my_energy and last         # 0 for what must wait for the next turn
  # Ending near the middle is worth a little. The more energy at hand, the more a long haul beats a crumb.
  rate = 1000 * (20 * gain - apart(x, y, width / 2, height / 2)) / (spent + 12 + my_energy / 2)
  if gain > 0 and rate > best {
    best = rate
    plan = []
    for i = 0; i < n; i = i + 1 { plan[i] = route[i + 1] }
  }
  tries = tries + 1                              # keeps the search within the limit on operations
  if spent > 85 or spent > 65 + 2 * gain or tries > 4000 { return }

  if last is not backward { step(x, y, facing, bends, gain, spent, n, forward) }
  if last is backward or n is 0 or (last is mine and bends > 0) {
    step(x, y, facing, bends - (last is mine), gain, spent, n, backward)
  }
  spent = spent + (n < my_movement_boost or rotate_cost)
  if bends > 0 and last is not left and last is not right {
    explore(x, y, (facing + 3) % 4, bends - 1, gain, spent, n + 1, left)
    explore(x, y, (facing + 1) % 4, bends - 1, gain, spent, n + 1, right)
  }
  if n is 1 and last is left { explore(x, y, (facing + 3) % 4, bends, gain, spent, 2, left) }
}

# Moves a tile, or mines the rock that is in the way. An action under a boost counts as 1 energy.
func step(x, y, facing, bends, gain, spent, n, way) {
  side = (facing + 2 * (way is backward)) % 4
  to_x = x + dx[side]
  to_y = y + dy[side]
  if to_x < 0 or to_y < 0 or to_y >= height { return }
  tile = board[to_y][to_x]
  if tile is out_of_bounds or (tile >= rock and way is backward) { return }

  gain = gain + worth[tile]
  if tile > rock and spent + mine_cost > my_energy {
    if apart(to_x, to_y, foe_x, foe_y) < 10 { gain = gain - worth[tile] / 2 }     # the foe may get it first
  }
  board[to_y][to_x] = empty
  boosted = my_mining_boost and n < my_mining_boost + 3      # roughly, since mining does not wear it off
  if tile >= rock { explore(x, y, facing, bends, gain, spent + (boosted or mine_cost), n + 1, mine) }
  else { explore(to_x, to_y, facing, bends, gain, spent + (n < my_movement_boost or move_cost), n + 1, way) }
  board[to_y][to_x] = tile
}

explore(my_x, my_y, my_facing, 2, 0, 0, 0, 0)

# Write the plan as loops, to save blocks. In [4, mine, forward], a `mine` with no rock ahead fails for free.
program = []
block = -1
for j = 0; plan[j]; j = j + 1 {
  digs = plan[j] is mine and plan[j + 1] is forward
  j = j + digs
  if block < 0 or plan[j] is not action or times is max_loop_times {
    block = block + 1
    action = plan[j]
    times = 0
    dug = false
  }
  times = times + 1
  dug = dug or digs
  if dug { program[block] = [times, mine, forward] } else { program[block] = [times, action] }
}
