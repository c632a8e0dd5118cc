"""How guests reach the laptop: port, addresses, mDNS and QR codes. Knows nothing of the game."""
