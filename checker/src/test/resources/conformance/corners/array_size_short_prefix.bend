# A short prefix before a constructor is a size.
type Nat is Data:
  Zero{}
  Succ{pred: Nat}
def Array.new(-T: Type, depth: Nat, filler: T) -> Nat:
  depth
def f() -> Nat:
  [0n : Nat*256n+Zero{}]
