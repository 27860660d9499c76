# A long prefix calls Nat.add before a call, even one of a literal lambda.
type Nat is Data:
  Zero{}
  Succ{pred: Nat}
def Nat.add(a: Nat, b: Nat) -> Nat:
  0n
def f() -> {300n+(x => x)(1n) == 0n : Nat}:
  {==}
