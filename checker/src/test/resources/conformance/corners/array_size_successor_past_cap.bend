# A constructor does not take a size past the largest literal either.
type Nat is Data:
  Zero{}
  Succ{pred: Nat}
def Array.new(-T: Type, depth: Nat, filler: T) -> Nat:
  depth
def f() -> Nat:
  [0n : Nat*Succ{4294967295n}]
