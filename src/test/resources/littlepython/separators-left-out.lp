a = [1 2 3]                   # expect a = [1, 2, 3]
func minus(x y) { return x - y }
b = minus(5 2)                # expect b = 3
rows = [[1, 2]
        [3, 4]]               # expect rows = [[1, 2], [3, 4]]
short = [[1, 2] [0]]          # expect short = [[1, 2], [0]]
mixed = [1 [2] not 0 (4)]     # expect mixed = [1, [2], 1, 4]
names = [b
         a[0]
         minus(b 1)]          # expect names = [3, 1, 2]
func second(x y) { return y }
c = second([1] [2])           # expect c = [2]
cells = [([7, 8][1]), a[[2][0]], rows[1][0]]    # expect cells = [8, 3, 3]
difference = [3 -1]           # expect difference = [2]
for i = 0 i < 3; i = i + 1 { sum = sum + i }    # expect sum = 3
