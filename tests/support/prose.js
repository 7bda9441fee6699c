// A few sentences in each of several languages, written for these tests.
export const PROSE = {
  fr: `Le matin, l’eau de la rivière est froide et les pêcheurs ne sortent pas.
Aujourd'hui, ils boivent un verre d'eau sous les arbres, jusqu’à midi.
Cette eau vient des montagnes, où les rivières commencent sous la neige.`,
  it: `La mattina l’acqua del fiume è fredda e i pescatori non escono di casa.
Oggi bevono un bicchiere d'acqua sotto gli alberi, vicino alla riva.
Tutta questa acqua viene dalle montagne, e il colore dell'acqua cambia con la neve.`,
  ca: `Al matí l’aigua del riu és freda i els pescadors no surten de casa seva.
Avui beuen un got d'aigua sota els arbres, perquè fa molta calor.
Aquesta aigua ve de les muntanyes, on els rius comencen amb la neu.`,
  es: `Por la mañana el agua del río está fría y los pescadores no salen de casa.
Hoy los niños juegan con un perro bajo los árboles, y una niña bebe agua.
El perro corre hacia los otros perros, que corren por las montañas.`,
  de: `Am Morgen ist das Wasser im Fluss kalt, und die Fischer bleiben in ihren Häusern.
Heute spielen die Kinder vor dem Haus, und ein Kind trinkt Wasser.
Das Haus steht unter den Bäumen, wo die Flüsse aus den Bergen kommen.`,
  tr: `Sabah IŞIK pencereden girer ve çocuklar kitaplarını okumaya başlar.
Bu ışık çok güzel, çünkü İzmir için deniz her gün başka bir renk alır.
Kitaplar masada duruyor ama bir kitap yerde kalmış.`,
  ru: `Утром вода в реке холодная, и рыбаки не выходят из своих домов.
Сегодня дети играют с собакой под деревьями, а потом пьют воду.
Эта вода приходит с гор, где реки начинаются под снегом.`,
  th: "ตอนเช้าน้ำในแม่น้ำเย็นมาก ชาวประมงจึงไม่ออกจากบ้าน วันนี้เด็กดื่มน้ำใต้ต้นไม้",
  zh: "早上河里的水很冷，所以渔民不出门。今天孩子们在树下喝水。这些水是从山上来的。",
  en: `In the morning the water of the river is cold, and the fishermen stay at home.
A whale swims past. Two whales follow it, and the whale's calf does not.
The whale dives while a doe is drinking, and the whaling ships went home.`,
};
