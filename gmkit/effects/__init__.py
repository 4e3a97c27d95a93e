"""The effect language: its grammar, its formulas and its named lines. What a clause does is each game's to say."""
