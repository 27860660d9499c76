# L6: without Base, a literal is the tree that it means, whatever its type is called.
type Nat is Data:
  Zero{}
  Succ{p: Small}

type Small is Data:

type String is Data:
  SNil{}

def zero() -> Nat: 0n
def one() -> Nat: 1n  #! type-mismatch
def empty() -> String: ""
def letter() -> String: "a"  #! unknown-constructor

def IO(A: Type) -> Type: A

def foreign_with_its_own_io() -> IO(Small):  #! foreign-without-io
  import "foreign.c"
