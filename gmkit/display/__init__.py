"""How results draw themselves in a notebook, in a terminal and on paper."""
