"""Lists of words with meanings: which two words make a pair, and which word is dealt next."""
