### Malé obrázky slovy, pro ty, kdo je nevidí.

thumbnail-night = Měsíc nad palermskou katedrálou.
thumbnail-rooftop = Kočka na střeše, nad ní měsíc a hvězdy.
thumbnail-sunrise = Za katedrálou vychází slunce a nad ní létají ptáci.
thumbnail-grave = Vrána na hřbitovním kříži, za ní rudé svítání.
thumbnail-getaway = Černé auto ujíždí za svítání z města.
thumbnail-gallows = Prázdná šibenice v zapadajícím slunci.
thumbnail-gallows-hat = Pod šibenicí leží v zapadajícím slunci mafiánský klobouk.
thumbnail-ferry = Postava s kufrem mává při západu slunce z přívozu.
thumbnail-ferry-hat = Postava v mafiánském klobouku mává při západu slunce z přívozu.
thumbnail-scales = Váhy spravedlnosti jsou v rovnováze.
