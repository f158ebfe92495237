### Malé obrázky slovy, pro ty, kdo je nevidí.

thumbnail-night = Měsíc nad palermskou katedrálou.
thumbnail-rooftop = Kočka na střeše, nad ní měsíc a hvězdy.
thumbnail-sunrise = Za katedrálou vychází slunce a nad ní létají ptáci.
thumbnail-grave = Vrána na hřbitovním kříži, za ní rudé svítání.
thumbnail-getaway = Černé auto ujíždí za svítání z města.
thumbnail-gallows = Prázdná šibenice v zapadajícím slunci.
thumbnail-gallows-hat = Pod šibenicí leží v zapadajícím slunci mafiánský klobouk.
thumbnail-road = Postava s kufrem odchází při západu slunce z města.
thumbnail-road-hat = Postava s kufrem a v mafiánském klobouku odchází při západu slunce z města.
thumbnail-scales = Váhy spravedlnosti jsou v rovnováze.
