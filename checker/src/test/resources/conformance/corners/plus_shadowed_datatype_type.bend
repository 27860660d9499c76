# +D is the datatype even where a local is called D.
import Base
type D<a> is Kind(a):
  C{}
def f(D: Nat) -> +D:
  C{}
