# A long prefix whose sum is the largest literal is that literal, so it lacks the type of a call of Nat.add.
type Nat is Data:
  Zero{}
  Succ{pred: Nat}
type Unit is Data:
  Unit{}
def Nat.add(a: Nat, b: Nat) -> Unit:
  Unit{}
def f() -> Unit:
  300n+(4294966995n : Nat)
