# A rewrite as a type has the kind that its motive gives, even when it would reduce.
import Base
def f(x: %{{==} : {0n == 0n : Nat}} : Type; Nat) -> Nat:
  +y = x
  0n
