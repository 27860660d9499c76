type Number is Data:
  Z{}
  S{before: Number}

type Tree is Data:
  Tip{}
  Fork{left: Tree, right: Tree}

def plus(a: Number, b: Number) -> Number:
  match a:
    case Z{}:
      b
    case S{p}:
      S{plus(p, b)}

def mirror(t: Tree) -> Tree:
  match t:
    case Tip{}:
      Tip{}
    case Fork{l, r}:
      Fork{mirror(r), mirror(l)}

law true_plus_commutes:
  for +a: Number
  for +b: Number
  {plus(a, b) == plus(b, a) : Number}

law true_mirror_twice:
  for +t: Tree
  {mirror(mirror(t)) == t : Tree}

law false_mirror_once:
  for +t: Tree
  {mirror(t) == t : Tree}

law false_all_values_are_equal:
  for -A: Data
  for a: A
  for b: A
  {a == b : A}
