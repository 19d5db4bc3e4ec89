func size(size) { return size + 1 }
size = 4
size = size(size) + size      # expect size = 9
