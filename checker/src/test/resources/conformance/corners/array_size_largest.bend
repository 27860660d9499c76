# The largest size is 2^31.
type Nat is Data:
  Zero{}
  Succ{pred: Nat}
def Array.new(-T: Type, depth: Nat, filler: T) -> Nat:
  depth
def f() -> Nat:
  [0n : Nat*2147483648n]
