import Base

def lookup(m: Map<&2, Nat>, key: String) -> Nat:
  Pair.snd(Map<&2, Nat>, Nat, Map.get(Nat, 0n, m, key))

def with_keys(keys: List<&2, String>) -> Map<&2, Nat>:
  match keys:
    case []:
      Map.new(&2, Nat)
    case key <> rest:
      Map.set(&2, Nat, with_keys(rest), key, 1n)

law true_get_after_set:
  for +keys: List<&2, String>
  for +key: String
  for +n: Nat
  {lookup(Map.set(&2, Nat, with_keys(keys), key, n), key) == n : Nat}

law false_sets_commute:
  for +a: String
  for +b: String
  {Map.set(&2, Nat, Map.set(&2, Nat, Map.new(&2, Nat), a, 1n), b, 2n)
    == Map.set(&2, Nat, Map.set(&2, Nat, Map.new(&2, Nat), b, 2n), a, 1n) : Map<&2, Nat>}

law false_size_counts_insertions:
  for +keys: List<&2, String>
  {Map.size(&2, Nat, with_keys(keys)) == List.length(&2, String, keys) : Nat}
