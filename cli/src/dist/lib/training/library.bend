# Part of the launcher's training run, which should touch as much of rebend as a usual run does.
import Base

type Row is Data:
  Row{size: Nat, cells: List<&2, F32>, -fits: {List.length(&2, F32, cells) == size : Nat}}

type Tree<-A: Data> is Data:
  Leaf{value: A}
  Fork{left: Tree<A>, right: Tree<A>}

def leaves(-A: Data, tree: Tree<A>) -> Nat:
  match tree:
    case Leaf{value}:
      1n
    case Fork{left, right}:
      Nat.add(leaves(A, left), leaves(A, right))

def each(~f: F32 -> F32, xs: List<&2, F32>) -> List<&2, F32>:
  match xs:
    case []:
      []
    case x <> rest:
      f(x) <> each(~f, rest)

def plus(a: F32, b: F32) -> F32:
  F32.add(a, b)

def halved(row: Row) -> List<&2, F32>:
  Row{size, cells, fits} = row
  each(~(x => F32.mul(x, 0.5)), cells)

def first_two(+xs: List<&2, F32>) -> Maybe<&2, F32>:
  do Maybe<&2, F32>:
    a : F32 <- List.get(&2, F32, xs, 0n)
    b : F32 <- List.get(&2, F32, xs, 1n)
    return plus(a, b)

def smaller(a: Nat, b: Nat) -> Nat:
  match a b:
    case 1n+p 1n+q:
      1n+smaller(p, q)
    case _ _:
      0n

law add_zero:
  for n: Nat
  {Nat.add(n, 0n) == n : Nat}

law has_double:
  for +n: Nat
  exs m: Nat
  {Nat.add(n, n) == m : Nat}
