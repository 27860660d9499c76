# A long prefix before a literal with a dropped type does not call Nat.add.
type Nat is Data:
  Zero{}
  Succ{pred: Nat}
def Nat.add(a: Nat, b: Nat) -> Nat:
  0n
def f() -> {300n+(1n : Nat) == 0n : Nat}:
  {==}
