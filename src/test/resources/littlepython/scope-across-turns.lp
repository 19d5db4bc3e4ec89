# turns 2
# In the second turn `shared` exists from the start, so the function sets it.
func set() { shared = 9 }
set()
seen = shared                 # expect seen = 9
shared = 1
