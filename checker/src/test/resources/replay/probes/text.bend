import Base

law true_length_of_append:
  for +a: String
  for +b: String
  {String.length(String.append(a, b)) == Nat.add(String.length(a), String.length(b)) : Nat}

law false_append_commutes:
  for +a: String
  for +b: String
  {String.append(a, b) == String.append(b, a) : String}

law false_case_is_restored:
  for +s: String
  {String.to_lower(String.to_upper(s)) == s : String}

law false_except_for_one_word:
  for +s: String
  {String.eq(s, "root") == False{} : Bool}

law false_except_for_one_character:
  for +c: Char
  {Char.is_eq(c, '/') == False{} : Bool}

law true_numbers_read_back:
  for +x: U32
  {U32.read(U32.show(x)) == Some{x} : Maybe<&2, U32>}
