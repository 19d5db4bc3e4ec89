while = 1 def = 2 If = 3 var = [4]
var[1] = while + def + If     # expect var = [4, 6]
func function(x) { while = x }
function(8)                   # expect while = 8
