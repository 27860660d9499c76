# A long prefix before a constructor is an addition, so it is no size.
type Nat is Data:
  Zero{}
  Succ{pred: Nat}
def Array.new(-T: Type, depth: Nat, filler: T) -> Nat:
  depth
def f() -> Nat:
  [0n : Nat*512n+Zero{}]
