### The menu that sets how the game is told.

setting-tone = Ako sa príbeh rozpráva
setting-tone-noir = Temný príbeh
setting-tone-noir-about = Fakty sprevádzajú krátke výjavy z Palerma
setting-tone-gentle = Mierny príbeh pre deti
setting-tone-gentle-about = Mafiáni len unášajú a nakoniec sa všetci vrátia domov
setting-tone-plain = Bez príbehu
setting-tone-plain-about = Len holé fakty
