# A size of 2^32 is a power of two, but no literal.
type Nat is Data:
  Zero{}
  Succ{pred: Nat}
def Array.new(-T: Type, depth: Nat, filler: T) -> Nat:
  depth
def f() -> Nat:
  [0n : Nat*1n+4294967295n]
