# +x as a term is an error only where it gets checked.
import Base
def f(x: Nat) -> Nat:
  (w => x)(+x)
