### Nabídka, která určuje, jak se hra vypráví.

setting-tone = Jak se příběh vypráví
setting-tone-noir = Temný příběh
setting-tone-noir-about = Fakta doprovázejí krátké výjevy z Palerma
setting-tone-gentle = Mírný příběh pro děti
setting-tone-gentle-about = Mafiáni jen unášejí a nakonec se všichni vrátí domů
setting-tone-plain = Bez příběhu
setting-tone-plain-about = Jen holá fakta
