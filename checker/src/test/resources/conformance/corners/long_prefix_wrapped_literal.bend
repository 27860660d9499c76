# A long prefix makes a literal, whatever is dropped from around the literals after it.
type Nat is Data:
  Zero{}
  Succ{pred: Nat}
def Nat.add(a: Nat, b: Nat) -> Nat:
  0n
def f() -> {300n+(1n+(2n : Nat)() : Nat) == 303n : Nat}:
  {==}
