"""A squad of battle armour is one to six powered suits with underwater drives."""
