func even(k) { if k is 0 { return true } return odd(k - 1) + k - k }
func odd(k) { if k is 0 { return false } return even(k - 1) + k - k }
func both(k) { return 10 * even(k) + odd(k) + k }
a = both(100)                 # expect a = 110
