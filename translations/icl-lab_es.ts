<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
  <!-- Model-translated. No native speaker has checked it. -->
  <context>
    <name>Text</name>
    <message>
      <source>$A_t$ is the last token's attention to token $t$, as a mean over the heads. Point at a head or a word, and click a head to silence it.</source>
      <translation>$A_t$ es la atención del último token al token $t$, en media sobre las cabezas. Señala una cabeza o una palabra, y haz clic en una cabeza para silenciarla.</translation>
    </message>
    <message>
      <source>$K$ does little: the query's own words show its class, and outvote any one example, however many classes there are. Try it with uniform weights.</source>
      <translation>$K$ influye poco: las palabras de la consulta revelan su clase y ganan a cualquier ejemplo, haya las clases que haya. Prueba con pesos uniformes.</translation>
    </message>
    <message>
      <source>$Q$ is how many of a query's words reveal its class. It changes the class, and so the whole word, but not the topic.</source>
      <translation>$Q$ dice cuántas palabras de la consulta revelan su clase. Cambia la clase y, por tanto, la palabra entera, pero no el tema.</translation>
    </message>
    <message>
      <source>$l$ = %1 does best, with %2, but the longest is within the noise at %3.</source>
      <translation>$l$ = %1 es el mejor, con %2, pero el más largo, con %3, queda dentro del ruido.</translation>
    </message>
    <message>
      <source>$l$ = %1 does best, with %2. The longest falls to %3.</source>
      <translation>$l$ = %1 es el mejor, con %2. El más largo baja al %3.</translation>
    </message>
    <message>
      <source>$l$ = %1 gives %2.</source>
      <translation>$l$ = %1 da %2.</translation>
    </message>
    <message>
      <source>$m$ is 1 for shared labels, and else counts the tokens.</source>
      <translation>$m$ es 1 con etiquetas comunes; si no, cuenta los tokens.</translation>
    </message>
    <message>
      <source>$p_m$ acts only in training, so watch the loss: fewer words are left to guess from. The model still learns to repeat what it sees, so accuracy changes little.</source>
      <translation>$p_m$ solo actúa al entrenar: mira la pérdida, pues quedan menos palabras con que adivinar. El modelo aún aprende a repetir lo que ve, y la exactitud cambia poco.</translation>
    </message>
    <message>
      <source>$r_i$ is 1 where this run answers row $i$ rightly, and $r′_i$ where the other does. Rows that are hard for both cancel, so a small gap can still be clear.</source>
      <translation>$r_i$ es 1 si esta ejecución acierta la fila $i$, y $r′_i$ si la acierta la otra. Las filas difíciles para ambas se cancelan, así que una diferencia pequeña puede ser clara.</translation>
    </message>
    <message>
      <source>%1 (%2 used)</source>
      <translation>%1 (se usó %2)</translation>
    </message>
    <message>
      <source>%1 (paused)</source>
      <translation>%1 (en pausa)</translation>
    </message>
    <message>
      <source>%1 (prepared)</source>
      <translation>%1 (preparado)</translation>
    </message>
    <message>
      <source>%1 (target)</source>
      <translation>%1 (objetivo)</translation>
    </message>
    <message>
      <source>%1 About %2 left.</source>
      <translation>%1 Faltan aprox. %2.</translation>
    </message>
    <message>
      <source>%1 Choose another folder, move them, or add --overwrite.</source>
      <translation>%1 Elige otra carpeta, muévelos o añade --overwrite.</translation>
    </message>
    <message>
      <source>%1 Choose another folder, or move them.</source>
      <translation>%1 Elige otra carpeta o muévelos.</translation>
    </message>
    <message>
      <source>%1 Click a point to load it into the lab.</source>
      <translation>%1 Haz clic en un punto para cargarlo.</translation>
    </message>
    <message>
      <source>%1 GiB</source>
      <translation>%1 GiB</translation>
    </message>
    <message>
      <source>%1 It must also fit %2.</source>
      <translation>%1 También debe ser compatible con %2.</translation>
    </message>
    <message>
      <source>%1 Lower gpt2_lengths.</source>
      <translation>%1 Reduce gpt2_lengths.</translation>
    </message>
    <message>
      <source>%1 MiB</source>
      <translation>%1 MiB</translation>
    </message>
    <message>
      <source>%1 Replace them?</source>
      <translation>%1 ¿Reemplazarlos?</translation>
    </message>
    <message>
      <source>%1 That length and longer ones are left out.</source>
      <translation>%1 Se omiten esa longitud y las mayores.</translation>
    </message>
    <message>
      <source>%1 The runs are from versions %2 of the lab.</source>
      <translation>%1 Las ejecuciones son de las versiones %2 del laboratorio.</translation>
    </message>
    <message>
      <source>%1 The settings have changed since.</source>
      <translation>%1 Los ajustes cambiaron después.</translation>
    </message>
    <message>
      <source>%1 and %2 are the nearest pair, %3 apart.</source>
      <translation>%1 y %2 son el par más cercano: distan %3.</translation>
    </message>
    <message>
      <source>%1 cannot be drawn over its baseline, so it stands alone.</source>
      <translation>%1 no puede dibujarse sobre su referencia, así que va sola.</translation>
    </message>
    <message>
      <source>%1 cannot be “%2”. %3</source>
      <translation>%1 no puede ser «%2». %3</translation>
    </message>
    <message>
      <source>%1 concept tokens leave no room in the model's window of %2. Lower concept_tokens.</source>
      <translation>%1 tokens de concepto no dejan sitio en la ventana de %2 del modelo. Baja concept_tokens.</translation>
    </message>
    <message>
      <source>%1 does not answer as Hugging Face does. Check HF_ENDPOINT, or whether the network wants you to sign in.</source>
      <translation>%1 no responde como Hugging Face. Revisa HF_ENDPOINT, o si la red pide iniciar sesión.</translation>
    </message>
    <message>
      <source>%1 does not read %2, so it has no effect.</source>
      <translation>%1 no usa %2, así que no tiene efecto.</translation>
    </message>
    <message>
      <source>%1 does not read %2, so varying it would change nothing. It reads: %3.</source>
      <translation>%1 no usa %2, así que variarlo no cambiaría nada. Los que usa son: %3.</translation>
    </message>
    <message>
      <source>%1 facts do not fit in the model's window.</source>
      <translation>%1 datos no caben en la ventana del modelo.</translation>
    </message>
    <message>
      <source>%1 files (*.%2)</source>
      <translation>Archivos %1 (*.%2)</translation>
    </message>
    <message>
      <source>%1 finds %2 of them among %3, and %4 among %5.</source>
      <translation>%1 encuentra el %2 entre %3, y el %4 entre %5.</translation>
    </message>
    <message>
      <source>%1 fits only one value of %2, so that cannot be varied. Set %3 in its place.</source>
      <translation>%1 solo sirve para un valor de %2, así que no se puede variar. Usa %3 en su lugar.</translation>
    </message>
    <message>
      <source>%1 for training, %2 for testing</source>
      <translation>%1 para entrenar, %2 para probar</translation>
    </message>
    <message>
      <source>%1 h</source>
      <translation>%1 h</translation>
    </message>
    <message>
      <source>%1 has %2 of the attention.</source>
      <translation>%1 tiene %2 de la atención.</translation>
    </message>
    <message>
      <source>%1 has a part that the lab does not compute: %2. Choose another model.</source>
      <translation>%1 tiene una parte que el laboratorio no calcula: %2. Elige otro modelo.</translation>
    </message>
    <message>
      <source>%1 has no array. Use csv for its numbers.</source>
      <translation>%1 no tiene ningún arreglo. Usa csv para sus números.</translation>
    </message>
    <message>
      <source>%1 has no effect. joiner and instruction need a template, and separator needs none.</source>
      <translation>%1 no tiene efecto. joiner e instruction necesitan una plantilla, y separator necesita que no la haya.</translation>
    </message>
    <message>
      <source>%1 has no effect: no panel reads it, or its runs differ in it.</source>
      <translation>%1 no tiene efecto: ningún panel lo lee, o sus ejecuciones difieren en él.</translation>
    </message>
    <message>
      <source>%1 has no slider. List its values, as in %2=a,b,c.</source>
      <translation>%1 no tiene deslizador. Enumera sus valores, como en %2=a,b,c.</translation>
    </message>
    <message>
      <source>%1 has no tokenizer, or no weights as safetensors, and the lab never reads a pickle. Choose another model.</source>
      <translation>%1 no tiene tokenizador, o no tiene pesos en safetensors, y el laboratorio nunca lee un pickle. Elige otro modelo.</translation>
    </message>
    <message>
      <source>%1 heads are silenced in this test.</source>
      <translation>En esta prueba hay %1 cabezas silenciadas.</translation>
    </message>
    <message>
      <source>%1 is a parameter, not an option. Write %1=VALUE.</source>
      <translation>%1 es un parámetro, no una opción. Escribe %1=VALOR.</translation>
    </message>
    <message>
      <source>%1 is a parameter. Move it into set or try.</source>
      <translation>%1 es un parámetro. Ponlo en set o en try.</translation>
    </message>
    <message>
      <source>%1 is a parameter. Move it under [parameters].</source>
      <translation>%1 es un parámetro. Ponlo bajo [parameters].</translation>
    </message>
    <message>
      <source>%1 is a parameter. Write set = { %1 = … }.</source>
      <translation>%1 es un parámetro. Escribe set = { %1 = … }.</translation>
    </message>
    <message>
      <source>%1 is an experiment. Write “icl-lab run %1”.</source>
      <translation>%1 es un experimento. Escribe «icl-lab run %1».</translation>
    </message>
    <message>
      <source>%1 is gated. Ask for access at %2, and set HF_TOKEN to a token of that account that may read gated models.</source>
      <translation>%1 es de acceso restringido. Solicita acceso en %2 y pon en HF_TOKEN un token de esa cuenta que pueda leer modelos restringidos.</translation>
    </message>
    <message>
      <source>%1 is nearest to the target, at %2.</source>
      <translation>%1 es la más cercana al objetivo, a %2.</translation>
    </message>
    <message>
      <source>%1 is not valid UTF-8. Set the terminal or the script to UTF-8.</source>
      <translation>%1 no es UTF-8 válido. Configura la terminal o el script en UTF-8.</translation>
    </message>
    <message>
      <source>%1 is set twice. Keep one.</source>
      <translation>%1 se define dos veces. Deja una.</translation>
    </message>
    <message>
      <source>%1 is set, but varying %2 would override it. Leave out one of the two.</source>
      <translation>Has fijado %1, pero variar %2 lo anularía. Omite uno de los dos.</translation>
    </message>
    <message>
      <source>%1 is silenced in this test.</source>
      <translation>%1: silenciada en esta prueba.</translation>
    </message>
    <message>
      <source>%1 is the longest tried. Lower $D$.</source>
      <translation>%1 es el máximo probado. Baja $D$.</translation>
    </message>
    <message>
      <source>%1 is varied twice. Put all of its values in one list.</source>
      <translation>%1 se varía dos veces. Pon todos sus valores en una sola lista.</translation>
    </message>
    <message>
      <source>%1 lies %2 from the target.</source>
      <translation>%1 está a %2 del objetivo.</translation>
    </message>
    <message>
      <source>%1 like</source>
      <translation>%1 afín</translation>
    </message>
    <message>
      <source>%1 like + %2 unlike</source>
      <translation>%1 afín + %2 ajena</translation>
    </message>
    <message>
      <source>%1 min</source>
      <translation>%1 min</translation>
    </message>
    <message>
      <source>%1 models can be compared. List fewer in other_models.</source>
      <translation>Se pueden comparar %1 modelos. Pon menos en other_models.</translation>
    </message>
    <message>
      <source>%1 must be %2, not “%3”.</source>
      <translation>%1 debe ser %2, no «%3».</translation>
    </message>
    <message>
      <source>%1 must be a length from %2 to %3 inches, such as 3.25in or 8.3cm, not “%4”.</source>
      <translation>%1 debe ser una longitud de %2 a %3 pulgadas, como 3.25in u 8.3cm, no «%4».</translation>
    </message>
    <message>
      <source>%1 must be true or false, not “%2”.</source>
      <translation>%1 debe ser true o false, no «%2».</translation>
    </message>
    <message>
      <source>%1 nats at $b$ = %2. Compare sets only at the same $b$ and the same number of states.</source>
      <translation>%1 nats con $b$ = %2. Compara conjuntos solo con igual $b$ e igual número de estados.</translation>
    </message>
    <message>
      <source>%1 needs a file. Give it as %2=FILE.</source>
      <translation>%1 necesita un archivo. Indícalo como %2=ARCHIVO.</translation>
    </message>
    <message>
      <source>%1 of %2 arrived damaged, and was thrown away. Try again.</source>
      <translation>%1 de %2 llegó dañado y se descartó. Inténtalo de nuevo.</translation>
    </message>
    <message>
      <source>%1 of %2 runs.</source>
      <translation>%1 de %2 ejecuciones.</translation>
    </message>
    <message>
      <source>%1 of the %2 mixes</source>
      <translation>%1 de las %2 mezclas</translation>
    </message>
    <message>
      <source>%1 on %2 (test rows: %3).</source>
      <translation>%1 en %2 (filas de prueba: %3).</translation>
    </message>
    <message>
      <source>%1 on %2 lists of facts.</source>
      <translation>%1 en %2 listas de datos.</translation>
    </message>
    <message>
      <source>%1 other classes</source>
      <translation>Otras %1 clases</translation>
    </message>
    <message>
      <source>%1 points in %2 dimensions.</source>
      <translation>%1 puntos en %2 dimensiones.</translation>
    </message>
    <message>
      <source>%1 pt type</source>
      <translation>letra de %1 pt</translation>
    </message>
    <message>
      <source>%1 reads “%2” most, with %3.</source>
      <translation>%1 lee sobre todo «%2», con %3.</translation>
    </message>
    <message>
      <source>%1 recalls facts</source>
      <translation>%1 recuerda datos</translation>
    </message>
    <message>
      <source>%1 s</source>
      <translation>%1 s</translation>
    </message>
    <message>
      <source>%1 scores %2.</source>
      <translation>%1 puntúa %2.</translation>
    </message>
    <message>
      <source>%1 seeds from seed %2 do not fit the range of seed, which is %3.</source>
      <translation>%1 semillas a partir de la %2 no caben en el rango de seed, que es %3.</translation>
    </message>
    <message>
      <source>%1 sweep</source>
      <translation>Barrido: %1</translation>
    </message>
    <message>
      <source>%1 takes %2.</source>
      <translation>%1 admite %2.</translation>
    </message>
    <message>
      <source>%1 to %2</source>
      <translation>%1 a %2</translation>
    </message>
    <message>
      <source>%1 topics by %2 classes make %3 words. The names are only for reading: the model sees numbers.</source>
      <translation>%1 temas por %2 clases dan %3 palabras. Los nombres solo ayudan a leer: el modelo ve números.</translation>
    </message>
    <message>
      <source>%1 topics by %2 classes, with %4 words in each cell, make %3 words. Subscripts tell a cell's words apart.</source>
      <translation>%1 temas por %2 clases, con %4 palabras por celda, dan %3 palabras. Los subíndices distinguen las de una celda.</translation>
    </message>
    <message>
      <source>%1 values × %2 seeds = %3 runs</source>
      <translation>%1 valores × %2 semillas = %3 ejecuciones</translation>
    </message>
    <message>
      <source>%1 was not found. Run this on a machine that can submit to Slurm, or split the sweep yourself with --shard I/N.</source>
      <translation>No se encontró %1. Ejecuta esto en un equipo que pueda enviar trabajos a Slurm, o divide tú el barrido con --shard I/N.</translation>
    </message>
    <message>
      <source>%1 was taken for training and %2 for testing.</source>
      <translation>Se tomó %1 para entrenar y %2 para probar.</translation>
    </message>
    <message>
      <source>%1 with no demonstrations.</source>
      <translation>%1 sin demostraciones.</translation>
    </message>
    <message>
      <source>%1 with no demonstrations. Raise $k$ to see a curve.</source>
      <translation>%1 sin demostraciones. Sube $k$ para ver una curva.</translation>
    </message>
    <message>
      <source>%1 · recap</source>
      <translation>%1 · repaso</translation>
    </message>
    <message>
      <source>%1 · seed %2</source>
      <translation>%1 · semilla %2</translation>
    </message>
    <message>
      <source>%1 · step %2 of %3</source>
      <translation>%1 · paso %2 de %3</translation>
    </message>
    <message>
      <source>%1 × %2 in, or %3 × %4 cm</source>
      <translation>%1 × %2 pulg., o %3 × %4 cm</translation>
    </message>
    <message>
      <source>%1, 95% high</source>
      <translation>%1, límite superior del 95%</translation>
    </message>
    <message>
      <source>%1, 95% low</source>
      <translation>%1, límite inferior del 95%</translation>
    </message>
    <message>
      <source>%1, about %2 left</source>
      <translation>%1, faltan aprox. %2</translation>
    </message>
    <message>
      <source>%1, dev</source>
      <translation>%1, val.</translation>
    </message>
    <message>
      <source>%1, interval</source>
      <translation>%1, intervalo</translation>
    </message>
    <message>
      <source>%1, item %2</source>
      <translation>%1, elemento %2</translation>
    </message>
    <message>
      <source>%1, s.e.</source>
      <translation>%1, e.e.</translation>
    </message>
    <message>
      <source>%1, shared among %2 words: %3 each.</source>
      <translation>%1, repartido entre %2 palabras: %3 cada una.</translation>
    </message>
    <message>
      <source>%1, split by the seed</source>
      <translation>%1, dividido según la semilla</translation>
    </message>
    <message>
      <source>%1, then %3, then %2: no steady trend.</source>
      <translation>%1, %3 y %2: sin tendencia constante.</translation>
    </message>
    <message>
      <source>%1, train</source>
      <translation>%1, entr.</translation>
    </message>
    <message>
      <source>%1, with %2</source>
      <translation>%1, con %2</translation>
    </message>
    <message>
      <source>%1, with the default parameters</source>
      <translation>%1, con los parámetros predeterminados</translation>
    </message>
    <message>
      <source>%1. Check its permissions.</source>
      <translation>%1. Revisa sus permisos.</translation>
    </message>
    <message>
      <source>%1. Choose another place.</source>
      <translation>%1. Elige otro lugar.</translation>
    </message>
    <message>
      <source>%1. Click a label to reword it.</source>
      <translation>%1. Haz clic en un rótulo para cambiarlo.</translation>
    </message>
    <message>
      <source>%1. It goes on while you look at other pages.</source>
      <translation>%1. Sigue mientras miras otras páginas.</translation>
    </message>
    <message>
      <source>%1. It is out of date: an input has changed since it started.</source>
      <translation>%1. Está desactualizado: una entrada ha cambiado desde que empezó.</translation>
    </message>
    <message>
      <source>%1. It keeps the settings that it started with.</source>
      <translation>%1. Mantiene los ajustes con los que empezó.</translation>
    </message>
    <message>
      <source>%1: %2</source>
      <translation>%1: %2</translation>
    </message>
    <message>
      <source>%1: %2 alone, and %3 after %4, which is within the noise.</source>
      <translation>%1: %2 sin ejemplos y %3 tras %4, dentro del ruido.</translation>
    </message>
    <message>
      <source>%1: %2 alone, and %3 after %4.</source>
      <translation>%1: %2 sin ejemplos y %3 tras %4.</translation>
    </message>
    <message>
      <source>%1: %2 alone, and only %3 after %4. Try another template.</source>
      <translation>%1: %2 sin ejemplos y solo %3 tras %4. Prueba otra plantilla.</translation>
    </message>
    <message>
      <source>%1: %2.</source>
      <translation>%1: %2.</translation>
    </message>
    <message>
      <source>%1: %2. Click to hear it again.</source>
      <translation>%1: %2. Haz clic para volver a oírla.</translation>
    </message>
    <message>
      <source>%1: %2. Click to silence it.</source>
      <translation>%1: %2. Haz clic para silenciarla.</translation>
    </message>
    <message>
      <source>%2 unlike</source>
      <translation>%2 ajena</translation>
    </message>
    <message>
      <source>&amp;Discard</source>
      <translation>&amp;Descartar</translation>
    </message>
    <message>
      <source>&amp;Leave them out</source>
      <translation>&amp;Omitirlas</translation>
    </message>
    <message>
      <source>&amp;Replace</source>
      <translation>&amp;Reemplazar</translation>
    </message>
    <message>
      <source>&amp;Run them</source>
      <translation>&amp;Ejecutarlas</translation>
    </message>
    <message>
      <source>&amp;Save</source>
      <translation>&amp;Guardar</translation>
    </message>
    <message>
      <source>(%1 more examples)</source>
      <translation>(%1 ejemplos más)</translation>
    </message>
    <message>
      <source>--%1 is given twice. Keep one.</source>
      <translation>--%1 aparece dos veces. Deja solo uno.</translation>
    </message>
    <message>
      <source>--%1 needs --handout or --answer-key.</source>
      <translation>--%1 necesita --handout o --answer-key.</translation>
    </message>
    <message>
      <source>--%1 needs --out DIR, to say where the files go.</source>
      <translation>--%1 necesita --out DIR, para indicar dónde van los archivos.</translation>
    </message>
    <message>
      <source>--%1 writes a PDF, so give it a name that ends in .pdf.</source>
      <translation>--%1 escribe un PDF, así que dale un nombre que acabe en .pdf.</translation>
    </message>
    <message>
      <source>--animate needs the format gif or frames.</source>
      <translation>--animate necesita el formato gif o frames.</translation>
    </message>
    <message>
      <source>--below needs --threshold X.</source>
      <translation>--below necesita --threshold X.</translation>
    </message>
    <message>
      <source>--out must end in .pdf, .svg, .png, .csv, .tex or .gif, or in / for a folder of frames, unlike “%1”.</source>
      <translation>--out debe terminar en .pdf, .svg, .png, .csv, .tex o .gif, o en / para una carpeta de fotogramas, y no como «%1».</translation>
    </message>
    <message>
      <source>--out needs the name of a folder.</source>
      <translation>--out necesita el nombre de una carpeta.</translation>
    </message>
    <message>
      <source>--paper takes a4 or letter, not “%1”.</source>
      <translation>--paper admite a4 o letter, no «%1».</translation>
    </message>
    <message>
      <source>--plot names “%1”, which is no number of the summary. %2</source>
      <translation>--plot indica «%1», que no es un número del resumen. %2</translation>
    </message>
    <message>
      <source>--shard must be I/N, with I from 0 to N−1 and N at most %1, not “%2”.</source>
      <translation>--shard debe ser I/N, con I de 0 a N−1 y N como máximo %1, no «%2».</translation>
    </message>
    <message>
      <source>--size must be like 1366x768, with each side from 400 to 8,000, not “%1”.</source>
      <translation>--size debe ser como 1366x768, con cada lado entre 400 y 8000, no «%1».</translation>
    </message>
    <message>
      <source>--step needs --lesson NAME.</source>
      <translation>--step necesita --lesson NOMBRE.</translation>
    </message>
    <message>
      <source>--theme must be light or dark, not “%1”.</source>
      <translation>--theme debe ser light o dark, no «%1».</translation>
    </message>
    <message>
      <source>-ing forms</source>
      <translation>gerundios</translation>
    </message>
    <message>
      <source>0.1, or 1 with a single head</source>
      <translation>0.1, o 1 con una sola cabeza</translation>
    </message>
    <message>
      <source>0.3, or (1 + 1/$T$)/2 when $T$ ≤ 3</source>
      <translation>0,3, o (1 + 1/$T$)/2 si $T$ ≤ 3</translation>
    </message>
    <message>
      <source>1, or one fewer than the weights</source>
      <translation>1, o uno menos que el número de pesos</translation>
    </message>
    <message>
      <source>1,234.5</source>
      <extracomment>Not a phrase: write this number as your language does. All numbers then follow it.</extracomment>
      <translation>1 234,5</translation>
    </message>
    <message>
      <source>2, 4, 8, 16, 32 and 64, as far as $L$ allows</source>
      <translation>2, 4, 8, 16, 32 y 64, hasta donde permita $L$</translation>
    </message>
    <message>
      <source>200, or 50 in retrieval</source>
      <translation>200, o 50 en recuperación</translation>
    </message>
    <message>
      <source>95% from</source>
      <translation>95% de</translation>
    </message>
    <message>
      <source>95% interval</source>
      <translation>Intervalo 95%</translation>
    </message>
    <message>
      <source>95% interval %1</source>
      <translation>intervalo del 95% %1</translation>
    </message>
    <message>
      <source>95% interval: a range around a measured number, drawn as a band or a bar. Ranges made this way hold the true value about 95 times in 100.</source>
      <translation>Intervalo del 95%: un rango en torno a un número medido, dibujado como banda o barra. Los rangos hechos así contienen el valor real unas 95 veces de cada 100.</translation>
    </message>
    <message>
      <source>A Brazilian dish</source>
      <translation>Un plato brasileño</translation>
    </message>
    <message>
      <source>A [[ here is not closed. Write a result as [[field]] or [[field%]].</source>
      <translation>Aquí hay un [[ sin cerrar. Escribe un resultado como [[field]] o [[field%]].</translation>
    </message>
    <message>
      <source>A bar covers the lengths that may be as good as the starred one, at 95%. A trend counts only if the first and last bars do not overlap.</source>
      <translation>Una barra abarca las longitudes que podrían ser tan buenas como la de la estrella, al 95%. Solo hay tendencia si la primera y la última no se solapan.</translation>
    </message>
    <message>
      <source>A caution. States nearer than the bandwidth count as one, and we measure only 2,000 states. So the estimate can never pass ln 2,000 = [[ceiling]], the dotted line.</source>
      <translation>Cuidado. Los estados que distan menos que el ancho de banda cuentan como uno, y solo medimos 2 000. Así que la estimación nunca supera ln 2 000 = [[ceiling]], la línea punteada.</translation>
    </message>
    <message>
      <source>A colour is written as #rrggbb, not “%1”.</source>
      <translation>Un color se escribe como #rrggbb, no «%1».</translation>
    </message>
    <message>
      <source>A concept gives its own topic 30% of the time, and each other topic about 8%. Weaker concepts look more alike, so each sequence tells less about which one is at work.</source>
      <translation>Un concepto da su propio tema el 30% de las veces, y cada uno de los otros, un 8%. Los conceptos más débiles se parecen más, así que cada secuencia dice menos sobre cuál actúa.</translation>
    </message>
    <message>
      <source>A concept is a hidden rule that favours one of ten topics. An ideal learner knows all ten rules, and must tell which one wrote the query. It is not the transformer of the other lessons. Give it no pre-training and no examples: only the query's nine words.</source>
      <translation>Un concepto es una regla oculta que favorece uno de diez temas. Un aprendiz ideal conoce las diez reglas y debe decir cuál escribió la consulta. No es el transformer de las otras lecciones. No le des preentrenamiento ni ejemplos: solo las nueve palabras de la consulta.</translation>
    </message>
    <message>
      <source>A context of %1 needs more than %1 bytes to train on. Raise examples (D), or lower gpt2_lengths.</source>
      <translation>Un contexto de %1 necesita más de %1 bytes para entrenar. Sube examples (D) o baja gpt2_lengths.</translation>
    </message>
    <message>
      <source>A control: make every task exactly half the target. The tokens will still name a nearest and a farthest task, but only by chance.</source>
      <translation>Un control: que cada tarea sea justo un 50% el objetivo. Los tokens aún señalarán la tarea más cercana y la más lejana, pero solo por azar.</translation>
    </message>
    <message>
      <source>A diagonal: each topic and class votes for itself</source>
      <translation>Una diagonal: cada tema y clase se vota a sí mismo</translation>
    </message>
    <message>
      <source>A few chains are easier to memorise than the rule is to learn. At 0, every sequence has a new one.</source>
      <translation>Memorizar unas pocas cadenas es más fácil que aprender la regla. Con 0, cada secuencia tiene una nueva.</translation>
    </message>
    <message>
      <source>A figure holds at most %1 panels.</source>
      <translation>Una figura admite como máximo %1 paneles.</translation>
    </message>
    <message>
      <source>A file with a label, or a row of labels, for each of your points.</source>
      <translation>Un archivo con una etiqueta, o una fila de etiquetas, para cada uno de tus puntos.</translation>
    </message>
    <message>
      <source>A gradient longer than this is shortened to it.</source>
      <translation>Un gradiente más largo se acorta a esta longitud.</translation>
    </message>
    <message>
      <source>A head that attended evenly would have this score.</source>
      <translation>Una cabeza que atendiera por igual tendría esta puntuación.</translation>
    </message>
    <message>
      <source>A label with a backslash must stand in 'single quotes'.</source>
      <translation>Un rótulo con una barra inversa debe ir entre 'comillas simples'.</translation>
    </message>
    <message>
      <source>A label, then a text</source>
      <translation>Una etiqueta y un texto</translation>
    </message>
    <message>
      <source>A language model can learn a task from a few examples in its prompt, with no more training. To see why, we use a toy language with only these 100 words.</source>
      <translation>Un modelo de lenguaje puede aprender una tarea con pocos ejemplos en su prompt, sin entrenarse más. Veamos por qué con un lenguaje de juguete de solo estas 100 palabras.</translation>
    </message>
    <message>
      <source>A lesson for ICL Lab. Open it with Lessons &gt; Open a lesson file, and test it with:
icl-lab lesson FILE

Each [[step]] needs a page and a text. The rest may be left out.
figures: the figures to show. point: a parameter or a figure to highlight.
set: the parameters that differ from the defaults. try: what the student changes.
question, choices, answer: the prediction. The first choice is number 1.
A question with no choices is open: the student types an answer.
hide_figures = true: the figures wait until the question is answered.
explanation: shown after the try. In any text, [[field]] or [[field%]] is a result.
claims_at_start, claims: what must be true before and after the try.
recap, beside the title: what the student reads at the end.
Pages are named as in icl-lab list; vocabulary is part of corpus, and linear of prompts.
To list a page's parameters and figures: icl-lab describe NAME --json
To list its results: icl-lab run NAME</source>
      <translation>Una lección de ICL Lab. Ábrela con Lecciones &gt; Abrir archivo de lección, y pruébala con:
icl-lab lesson ARCHIVO

Cada [[step]] necesita page y text. Lo demás puede omitirse.
figures: las figuras que se muestran. point: un parámetro o una figura que resaltar.
set: los parámetros con valor distinto del predeterminado. try: lo que cambia el estudiante.
question, choices, answer: la predicción. La primera opción es la número 1.
Una pregunta sin choices es abierta: el estudiante escribe su respuesta.
hide_figures = true: las figuras esperan a que se responda la pregunta.
explanation: aparece después de try. En todo texto, [[field]] o [[field%]] es un resultado.
claims_at_start, claims: lo que debe cumplirse antes y después de try.
recap, junto a title: lo que el estudiante lee al final.
Las páginas se llaman como en icl-lab list; vocabulary es parte de corpus, y linear, de prompts.
Para ver los parámetros y las figuras de una página: icl-lab describe NOMBRE --json
Para ver sus resultados: icl-lab run NOMBRE</translation>
    </message>
    <message>
      <source>A lesson needs a title, and from 1 to %1 steps.</source>
      <translation>Una lección necesita un título y de 1 a %1 pasos.</translation>
    </message>
    <message>
      <source>A lesson sets its own parameters. Change them in a copy: icl-lab lesson NAME --copy FILE.toml</source>
      <translation>Una lección fija sus propios parámetros. Cámbialos en una copia: icl-lab lesson NOMBRE --copy ARCHIVO.toml</translation>
    </message>
    <message>
      <source>A line needs lengths that differ in entropy and in loss.</source>
      <translation>Una recta exige longitudes con distinta entropía y pérdida.</translation>
    </message>
    <message>
      <source>A link cannot name a file or a model, as this one does in %1. Send a lab file instead.</source>
      <translation>Un enlace no puede nombrar un archivo ni un modelo, como hace este en %1. Envía un archivo de laboratorio en su lugar.</translation>
    </message>
    <message>
      <source>A link may have %1 characters, and this one has %2. Send a lab file instead.</source>
      <translation>Un enlace puede tener %1 caracteres, y este tiene %2. Envía un archivo de laboratorio en su lugar.</translation>
    </message>
    <message>
      <source>A link with a step must also name a lesson, as in lesson=1&amp;step=2.</source>
      <translation>Un enlace con un paso debe nombrar también una lección, como en lesson=1&amp;step=2.</translation>
    </message>
    <message>
      <source>A list of tables must stand here, as under a [[heading]] in two pairs of brackets.</source>
      <translation>Aquí debe ir una lista de tablas, como bajo un [[heading]] entre dos pares de corchetes.</translation>
    </message>
    <message>
      <source>A log range of %1 needs both ends above 0, not “%2”.</source>
      <translation>Un rango log de %1 necesita ambos extremos mayores que 0, no «%2».</translation>
    </message>
    <message>
      <source>A map of the learned tasks (PCA)</source>
      <translation>Mapa de las tareas aprendidas (PCA)</translation>
    </message>
    <message>
      <source>A map of the learned tasks (t-SNE)</source>
      <translation>Mapa de las tareas aprendidas (t-SNE)</translation>
    </message>
    <message>
      <source>A mask weighs each word's embedding. With $W^Q$ = $W^K$ = 0, all weigh the same.</source>
      <translation>Una máscara pondera el embedding de cada palabra. Con $W^Q$ = $W^K$ = 0, todas pesan igual.</translation>
    </message>
    <message>
      <source>A mask weighs each word, and BERT's residuals, norms and feed-forward layer follow.</source>
      <translation>Una máscara pondera cada palabra; siguen los residuales, las normalizaciones y la capa feed-forward de BERT.</translation>
    </message>
    <message>
      <source>A model answer: %1</source>
      <translation>Respuesta modelo: %1</translation>
    </message>
    <message>
      <source>A model of the GPT-2, Llama, GPT-NeoX or Qwen family: its name on Hugging Face, or a folder that holds it.</source>
      <translation>Un modelo de la familia GPT-2, Llama, GPT-NeoX o Qwen: su nombre en Hugging Face, o una carpeta que lo contenga.</translation>
    </message>
    <message>
      <source>A more local task</source>
      <translation>Una tarea más local</translation>
    </message>
    <message>
      <source>A new run on a real model needs the desktop version of the lab.</source>
      <translation>Una ejecución nueva con un modelo real necesita la versión de escritorio del laboratorio.</translation>
    </message>
    <message>
      <source>A new world. A small network sees the last $l$ bits of a history, and must say whether two particular bits differ. Which two depends on the subtask (right). A longer window hides fewer of them, so a perfect learner's loss, the green Bayes risk, only falls.</source>
      <translation>Un mundo nuevo. Una red pequeña ve los últimos $l$ bits de un historial y debe decir si dos bits concretos difieren. La subtarea decide cuáles (derecha). Una ventana más larga oculta menos, así que la pérdida de un aprendiz perfecto, el riesgo de Bayes (verde), solo baja.</translation>
    </message>
    <message>
      <source>A panel holds at most %1 runs.</source>
      <translation>Un panel admite como máximo %1 ejecuciones.</translation>
    </message>
    <message>
      <source>A paper shows a curve like this one, and concludes that its model gains nothing from contexts longer than where the curve flattens.</source>
      <translation>Un artículo muestra una curva como esta, y concluye que su modelo no gana nada con contextos más largos que aquel en que la curva se aplana.</translation>
    </message>
    <message>
      <source>A plain text file, or the bundled story, which is model-written.</source>
      <translation>Un archivo de texto plano, o el relato incluido, escrito por un modelo.</translation>
    </message>
    <message>
      <source>A plateau at long lengths</source>
      <translation>Una meseta en las longitudes grandes</translation>
    </message>
    <message>
      <source>A prediction needs a question, from 2 to %1 choices, and an answer: the number of the right choice, from 1.</source>
      <translation>Una predicción necesita una pregunta (question), de 2 a %1 opciones (choices) y una respuesta (answer): el número de la opción correcta, desde 1.</translation>
    </message>
    <message>
      <source>A predictor that ignored the examples would have that divergence.</source>
      <translation>Un predictor que ignorara los ejemplos tendría esta divergencia.</translation>
    </message>
    <message>
      <source>A predictor that knew each sequence's concept and first class would have this expected loss.</source>
      <translation>Un predictor que conociera el concepto y la primera clase de cada secuencia tendría esta pérdida esperada.</translation>
    </message>
    <message>
      <source>A prompt can be read word by word (stacked), or its answers can be copied (linear). Copying needs many more examples.</source>
      <translation>Un prompt puede leerse palabra por palabra (apilado), o pueden copiarse sus respuestas (lineal). Copiar exige muchos más ejemplos.</translation>
    </message>
    <message>
      <source>A query's class stands out only when $Q$ is well above 1/$K$. With more classes, the stray words spread more thinly.</source>
      <translation>La clase de una consulta solo destaca si $Q$ supera con holgura 1/$K$. Con más clases, las palabras sueltas se reparten más.</translation>
    </message>
    <message>
      <source>A question with choices needs its words, two choices or more, and a mark at the right one.</source>
      <translation>Una pregunta con opciones necesita su enunciado, dos opciones o más, y una marca en la correcta.</translation>
    </message>
    <message>
      <source>A real model can continue a pattern that it has never seen before. Which of its heads do that?</source>
      <translation>Un modelo real puede continuar un patrón que nunca ha visto. ¿Qué cabezas lo hacen?</translation>
    </message>
    <message>
      <source>A real model continues one query, alone and after solved examples. Do they show it what kind of answer is wanted, and which?</source>
      <translation>Un modelo real continúa una consulta, sola y tras ejemplos resueltos. ¿Le enseñan qué tipo de respuesta se busca, y cuál?</translation>
    </message>
    <message>
      <source>A real model knows many things about a word. Can one example tell it which of them you want?</source>
      <translation>Un modelo real sabe muchas cosas de una palabra. ¿Basta un ejemplo para decirle cuál quieres?</translation>
    </message>
    <message>
      <source>A recap belongs to no run, so it cannot hold a [[field]].</source>
      <translation>Un repaso no pertenece a ninguna ejecución, así que no puede contener un [[field]].</translation>
    </message>
    <message>
      <source>A row may have %1 answers. Use fewer.</source>
      <translation>Una fila admite %1 respuestas. Usa menos.</translation>
    </message>
    <message>
      <source>A row may have %1 options. Use fewer.</source>
      <translation>Una fila admite %1 opciones. Usa menos.</translation>
    </message>
    <message>
      <source>A run's summary holds these fields. A dot names a part of a list or a record, as in %1 or %2, and lists count from 0. A share lies between 0 and 1.</source>
      <translation>El resumen de una ejecución contiene estos campos. Un punto nombra una parte de una lista o de un registro, como en %1 o %2, y las listas se cuentan desde 0. Una fracción está entre 0 y 1.</translation>
    </message>
    <message>
      <source>A silenced head adds nothing. What gets worse is what that head was for.</source>
      <translation>Una cabeza silenciada no aporta nada. Lo que empeora es aquello para lo que servía.</translation>
    </message>
    <message>
      <source>A stacked prompt reads every word. A linear one, shown here, only mixes the examples' answers. Edit an input word, and see which notices.</source>
      <translation>Un prompt apilado lee cada palabra. Uno lineal, como este, solo mezcla las respuestas. Edita una palabra de entrada y mira cuál lo nota.</translation>
    </message>
    <message>
      <source>A steady rise, from the first example to the query</source>
      <translation>Una subida gradual, del primer ejemplo a la consulta</translation>
    </message>
    <message>
      <source>A step cannot show the page “%1”. %2</source>
      <translation>Un paso no puede mostrar la página «%1». %2</translation>
    </message>
    <message>
      <source>A step shows one experiment, so it cannot show the Overview or Sweeps. Choose an experiment's page on the left, set its parameters, and add the step from there.</source>
      <translation>Un paso muestra un solo experimento, así que no puede mostrar Resumen ni Barridos. Elige a la izquierda la página de un experimento, ajusta sus parámetros y añade el paso desde allí.</translation>
    </message>
    <message>
      <source>A sweep draws %1 unless --plot names another field.</source>
      <translation>Un barrido dibuja %1, salvo que --plot indique otro campo.</translation>
    </message>
    <message>
      <source>A sweep is running</source>
      <translation>Barrido en curso</translation>
    </message>
    <message>
      <source>A sweep is still running. If you quit, its finished runs are kept.</source>
      <translation>Hay un barrido en marcha. Si sales, sus ejecuciones terminadas se conservan.</translation>
    </message>
    <message>
      <source>A sweep needs --out DIR, a folder in which to keep its runs.</source>
      <translation>Un barrido necesita --out DIR, una carpeta donde guardar sus ejecuciones.</translation>
    </message>
    <message>
      <source>A sweep needs a parameter to vary, as in --vary contexts=0,1,2,4.</source>
      <translation>Un barrido necesita un parámetro que variar, como en --vary contexts=0,1,2,4.</translation>
    </message>
    <message>
      <source>A table has letters that pdfLaTeX lacks. Set it with LuaLaTeX or XeLaTeX, in a font that has them.</source>
      <translation>Una tabla tiene letras que pdfLaTeX no trae. Compónla con LuaLaTeX o XeLaTeX, con una fuente que las tenga.</translation>
    </message>
    <message>
      <source>A table, under a [heading], must stand here.</source>
      <translation>Aquí debe ir una tabla, bajo un [encabezado].</translation>
    </message>
    <message>
      <source>A task file may have %1 fields. Remove those that it does not need.</source>
      <translation>Un archivo de tarea admite %1 campos. Quita los que no necesite.</translation>
    </message>
    <message>
      <source>A task file may have %1 rows. Use a sample of it.</source>
      <translation>Un archivo de tarea admite %1 filas. Usa una muestra.</translation>
    </message>
    <message>
      <source>A task is a source of training text. Can a model tell which are like its target? It learns a few made-up words (tokens) for each.</source>
      <translation>Una tarea es una fuente de texto. ¿Sabe un modelo cuáles se parecen a su objetivo? Aprende unas palabras inventadas (tokens) para cada una.</translation>
    </message>
    <message>
      <source>A task needs 2 to %1 different labels, and “%2” has %3. Name its label with label_field, or set label_form=open if they are open answers.</source>
      <translation>Una tarea necesita de 2 a %1 etiquetas distintas, y «%2» tiene %3. Indica su etiqueta con label_field, o usa label_form=open si son respuestas abiertas.</translation>
    </message>
    <message>
      <source>A team doubles its model's context window, and trains it on the same data as before. They say that it cannot get worse, since it may ignore what it does not need.</source>
      <translation>Un equipo duplica la ventana de contexto de su modelo y lo entrena con los mismos datos. Dicen que no puede empeorar, pues puede ignorar lo que no necesita.</translation>
    </message>
    <message>
      <source>A threshold is a number, such as 0.95 or 95%, not “%1”.</source>
      <translation>Un umbral es un número, como 0.95 o 95%, no «%1».</translation>
    </message>
    <message>
      <source>A transformer learns to learn</source>
      <translation>Un transformer aprende a aprender</translation>
    </message>
    <message>
      <source>A typed example has no field “%1”. Write %2 in the template.</source>
      <translation>Un ejemplo escrito no tiene el campo «%1». Escribe %2 en la plantilla.</translation>
    </message>
    <message>
      <source>A uniform linear prompt ignores every input.</source>
      <translation>Un prompt lineal uniforme ignora las entradas.</translation>
    </message>
    <message>
      <source>A wider network</source>
      <translation>Una red más ancha</translation>
    </message>
    <message>
      <source>A word is a topic (its colour) and a class (its country). Dashed words are masked: the model must guess them.</source>
      <translation>Una palabra es un tema (su color) y una clase (su país). Las de borde discontinuo llevan máscara: el modelo debe adivinarlas.</translation>
    </message>
    <message>
      <source>A wrong example votes for its wrong topic as strongly as a right one votes for the target.</source>
      <translation>Un ejemplo erróneo vota por su tema erróneo con tanta fuerza como uno correcto por el objetivo.</translation>
    </message>
    <message>
      <source>About 10% of the time</source>
      <translation>Cerca del 10% de las veces</translation>
    </message>
    <message>
      <source>About 10%, as by guessing</source>
      <translation>Un 10%, como al azar</translation>
    </message>
    <message>
      <source>About 20% of the time</source>
      <translation>Cerca del 20%</translation>
    </message>
    <message>
      <source>About 60% of the time</source>
      <translation>Cerca del 60% de las veces</translation>
    </message>
    <message>
      <source>About 99% of the time</source>
      <translation>Cerca del 99% de las veces</translation>
    </message>
    <message>
      <source>About as many as now</source>
      <translation>Más o menos las de ahora</translation>
    </message>
    <message>
      <source>About as often as the old ones</source>
      <translation>Casi tanto como los antiguos</translation>
    </message>
    <message>
      <source>About as well as counting</source>
      <translation>Más o menos como contando</translation>
    </message>
    <message>
      <source>About half as many as now</source>
      <translation>Cerca de la mitad que ahora</translation>
    </message>
    <message>
      <source>About half of the time</source>
      <translation>Cerca de la mitad de las veces</translation>
    </message>
    <message>
      <source>About half the time</source>
      <translation>Cerca de la mitad</translation>
    </message>
    <message>
      <source>Above this weight on the query, 1/(2 − answer_fraction), no examples can flip the closed form's class in long sequences. It is null unless Q &gt; 1/K.</source>
      <translation>Por encima de este peso de la consulta, 1/(2 − answer_fraction), ningún ejemplo puede cambiar la clase de la forma cerrada en secuencias largas. Es null salvo que Q &gt; 1/K.</translation>
    </message>
    <message>
      <source>Accuracy</source>
      <translation>Exactitud</translation>
    </message>
    <message>
      <source>Accuracy after fine-tuning</source>
      <translation>Exactitud tras el ajuste fino</translation>
    </message>
    <message>
      <source>Accuracy against $n$</source>
      <translation>Exactitud según $n$</translation>
    </message>
    <message>
      <source>Accuracy against demonstrations</source>
      <translation>Exactitud según demostraciones</translation>
    </message>
    <message>
      <source>Accuracy against the query's weight</source>
      <translation>Exactitud según el peso de la consulta</translation>
    </message>
    <message>
      <source>Accuracy against the query's weight, if $n$ were 1</source>
      <translation>Exactitud según el peso de la consulta, con $n$ = 1</translation>
    </message>
    <message>
      <source>Accuracy is for</source>
      <translation>Exactitud de</translation>
    </message>
    <message>
      <source>Accuracy on the target</source>
      <translation>Exactitud en el objetivo</translation>
    </message>
    <message>
      <source>Accuracy, linear</source>
      <translation>Exactitud, lineal</translation>
    </message>
    <message>
      <source>Accuracy, s.d.</source>
      <translation>Exactitud, d.e.</translation>
    </message>
    <message>
      <source>Accuracy, s.d. over orders</source>
      <translation>Exactitud, d. t. entre órdenes</translation>
    </message>
    <message>
      <source>Accuracy, stacked</source>
      <translation>Exactitud, apilado</translation>
    </message>
    <message>
      <source>Accuracy: the share of answers that are right.</source>
      <translation>Exactitud: la fracción de respuestas correctas.</translation>
    </message>
    <message>
      <source>Add a second line to your rows: one is shown, and one is tested.</source>
      <translation>Añade una segunda línea a tus filas: una se muestra y otra se prueba.</translation>
    </message>
    <message>
      <source>Add an example to swap with</source>
      <translation>Añadir ejemplo para permutar</translation>
    </message>
    <message>
      <source>After</source>
      <translation>Después</translation>
    </message>
    <message>
      <source>After %1 steps of guessing masked words, the error on new text is %2. The best fit gets %3.</source>
      <translation>Tras %1 pasos adivinando palabras ocultas, el error en texto nuevo es %2. El mejor ajuste da %3.</translation>
    </message>
    <message>
      <source>After 0 to 7 examples, this lists the share of prompts on which the transformer predicts the concept's topic.</source>
      <translation>Tras 0 a 7 ejemplos, lista la proporción de prompts en que el transformer predice el tema del concepto.</translation>
    </message>
    <message>
      <source>After 1,500 steps, how will it compare with Bayes?</source>
      <translation>Tras 1.500 pasos, ¿cómo quedará frente a Bayes?</translation>
    </message>
    <message>
      <source>After 7 examples: %1, and Bayes %2. Class: %3.</source>
      <translation>Tras 7 ejemplos: %1, y Bayes %2. Clase: %3.</translation>
    </message>
    <message>
      <source>After 7 examples: %1, and Bayes %2. On new concepts: %3, and Bayes %4.</source>
      <translation>Tras 7 ejemplos: %1, y Bayes %2. En conceptos nuevos: %3, y Bayes %4.</translation>
    </message>
    <message>
      <source>After Edelman et al. 2024</source>
      <translation>Según Edelman et al. 2024</translation>
    </message>
    <message>
      <source>After Raventós et al. 2023</source>
      <translation>Según Raventós et al. 2023</translation>
    </message>
    <message>
      <source>After full training, will the free one do much better?</source>
      <translation>Al acabar de entrenar, ¿será mucho mejor el libre?</translation>
    </message>
    <message>
      <source>After seven examples it is right [[topic_accuracy.7%]] of the time, and Bayes [[topic_accuracy_bayes.7%]]. It has learned to learn from its prompt. Drag the slider under the figure to watch that happen.</source>
      <translation>Tras siete ejemplos acierta el [[topic_accuracy.7%]] de las veces, y Bayes el [[topic_accuracy_bayes.7%]]. Ha aprendido a aprender de su prompt. Arrastra el control bajo la figura para ver cómo ocurre.</translation>
    </message>
    <message>
      <source>After the context examples, this share of the queries get both right.</source>
      <translation>Tras los ejemplos de contexto, esta proporción de las consultas acierta ambos.</translation>
    </message>
    <message>
      <source>After the context examples, this share of the queries get the class of their first word.</source>
      <translation>Tras los ejemplos de contexto, esta fracción de las consultas recibe la clase de su primera palabra.</translation>
    </message>
    <message>
      <source>After the context examples, this share of the queries get the target topic.</source>
      <translation>Tras los ejemplos de contexto, esta fracción de las consultas recibe el tema objetivo.</translation>
    </message>
    <message>
      <source>After the other task</source>
      <translation>Tras la otra tarea</translation>
    </message>
    <message>
      <source>After this pre-training, being 99% right takes about $n$ = %1.</source>
      <translation>Tras este preentrenamiento, acertar el 99% requiere cerca de $n$ = %1.</translation>
    </message>
    <message>
      <source>All %1 points are identical, so they share one place.</source>
      <translation>Los %1 puntos son idénticos, así que se superponen.</translation>
    </message>
    <message>
      <source>All %1 tasks are equally like the target, so chance decides which lies nearest.</source>
      <translation>Las %1 tareas se parecen igual al objetivo, así que el azar decide cuál queda más cerca.</translation>
    </message>
    <message>
      <source>All else is written, but not: %1.</source>
      <translation>Se ha escrito todo lo demás, pero no: %1.</translation>
    </message>
    <message>
      <source>All five equal</source>
      <translation>Los cinco iguales</translation>
    </message>
    <message>
      <source>All heads</source>
      <translation>Todas las cabezas</translation>
    </message>
    <message>
      <source>All targets</source>
      <translation>Todos</translation>
    </message>
    <message>
      <source>All tasks are equally similar, so only chance makes the nearest give %1, and the farthest %2.</source>
      <translation>Todas las tareas son igual de similares: solo por azar la más cercana da %1, y la más lejana %2.</translation>
    </message>
    <message>
      <source>All tasks stay equally far</source>
      <translation>Todas siguen igual de lejos</translation>
    </message>
    <message>
      <source>All that can be proved is a rate of at most %1.</source>
      <translation>Solo puede demostrarse una tasa de %1 como mucho.</translation>
    </message>
    <message>
      <source>All weights $W$ take %1 steps on a mix of tasks, never the target. Sim tasks are the first that you list, and Diff the last.</source>
      <translation>Todos los pesos $W$ dan %1 pasos con una mezcla de tareas, nunca con el objetivo. Las tareas Sim son las primeras de tu lista; las Diff, las últimas.</translation>
    </message>
    <message>
      <source>All weights $W$ take %1 steps on a mix of tasks, never the target. Sim tasks lie nearest to it, and Diff the farthest.</source>
      <translation>Todos los pesos $W$ dan %1 pasos con una mezcla de tareas, nunca con el objetivo. Las tareas Sim son las más cercanas a él; las Diff, las más lejanas.</translation>
    </message>
    <message>
      <source>All words</source>
      <translation>Todas</translation>
    </message>
    <message>
      <source>Almost nothing</source>
      <translation>Casi nada</translation>
    </message>
    <message>
      <source>Alps</source>
      <translation>Alpes</translation>
    </message>
    <message>
      <source>Amazon</source>
      <translation>Amazonas</translation>
    </message>
    <message>
      <source>An Indian dish</source>
      <translation>Un plato indio</translation>
    </message>
    <message>
      <source>An animation has at most %1 frames. Give fewer values.</source>
      <translation>Una animación tiene como máximo %1 fotogramas. Da menos valores.</translation>
    </message>
    <message>
      <source>An answer's tokens</source>
      <translation>Tokens de respuesta</translation>
    </message>
    <message>
      <source>An empty line of “%1” is read as a point with no label.</source>
      <translation>Una línea vacía de «%1» se lee como un punto sin etiqueta.</translation>
    </message>
    <message>
      <source>An entropy near 0 at every length</source>
      <translation>Una entropía casi 0 en toda longitud</translation>
    </message>
    <message>
      <source>An example's answer (underlined) should have the topic “%1”, but may be wrong.</source>
      <translation>La respuesta de un ejemplo (subrayada) debería ser del tema «%1», pero puede ser errónea.</translation>
    </message>
    <message>
      <source>An ideal learner adds up the evidence of its pre-training, the examples and the query. Theorem 1 says how much is surely enough, and that grows fast as concepts get fainter. Far less is often enough in practice.</source>
      <translation>Un aprendiz ideal suma la evidencia de su preentrenamiento, los ejemplos y la consulta. El teorema 1 dice cuánta basta con seguridad, y eso crece deprisa al debilitarse los conceptos. En la práctica suele bastar mucha menos.</translation>
    </message>
    <message>
      <source>An ideal learner was pre-trained on one task, or data set. 80% of its words follow the target concept, and 20% a rival that favours another topic. Then it is given eight clean examples of the target, and it is right [[agreement%]] of the time.</source>
      <translation>Un aprendiz ideal se preentrenó con una tarea, o conjunto de datos. El 80% de sus palabras sigue el concepto objetivo, y el 20% un rival que favorece otro tema. Luego recibe ocho ejemplos limpios del objetivo, y acierta el [[agreement%]] de las veces.</translation>
    </message>
    <message>
      <source>An induction head finds an earlier copy of this token, and reads what came after it. Click a square to silence that head.</source>
      <translation>Una cabeza de inducción busca una copia anterior de este token y lee lo que vino después. Haz clic en un cuadro para silenciar esa cabeza.</translation>
    </message>
    <message>
      <source>An input has changed, so these figures are out of date. %1</source>
      <translation>Ha cambiado una entrada, así que estas figuras están desactualizadas. %1</translation>
    </message>
    <message>
      <source>An open question, which the lab does not mark.</source>
      <translation>Es una pregunta abierta, que el laboratorio no califica.</translation>
    </message>
    <message>
      <source>Animating</source>
      <translation>Animando</translation>
    </message>
    <message>
      <source>Another query moves the stacked prompt's scores by this Euclidean distance.</source>
      <translation>Otra consulta mueve las puntuaciones del prompt apilado esta distancia euclídea.</translation>
    </message>
    <message>
      <source>Another run</source>
      <translation>Otra ejecución</translation>
    </message>
    <message>
      <source>Another sweep is still running. If this one takes its place, its finished runs are kept.</source>
      <translation>Hay otro barrido en marcha. Si este lo sustituye, sus ejecuciones terminadas se conservan.</translation>
    </message>
    <message>
      <source>Answer 0</source>
      <translation>Resp. 0</translation>
    </message>
    <message>
      <source>Answer 1</source>
      <translation>Resp. 1</translation>
    </message>
    <message>
      <source>Answer first. The lab then shows this step's figures.</source>
      <translation>Responde primero. Después el laboratorio muestra las figuras de este paso.</translation>
    </message>
    <message>
      <source>Answer hidden</source>
      <translation>Respuesta oculta</translation>
    </message>
    <message>
      <source>Answer key: %1</source>
      <translation>Solucionario: %1</translation>
    </message>
    <message>
      <source>Answer noise</source>
      <translation>Ruido en respuestas</translation>
    </message>
    <message>
      <source>Answer share</source>
      <translation>Fracción de resp.</translation>
    </message>
    <message>
      <source>Answer stands out, $ε$ (A5)</source>
      <translation>La respuesta destaca, $ε$ (S5)</translation>
    </message>
    <message>
      <source>Answered after the explanation was shown, so it does not count.</source>
      <translation>Se respondió después de ver la explicación, así que no cuenta.</translation>
    </message>
    <message>
      <source>Answers</source>
      <translation>Respuestas</translation>
    </message>
    <message>
      <source>Answers to score</source>
      <translation>Respuestas</translation>
    </message>
    <message>
      <source>Answers to the lesson “%1”</source>
      <translation>Respuestas a la lección «%1»</translation>
    </message>
    <message>
      <source>Approximation loss</source>
      <translation>Pérdida de aprox.</translation>
    </message>
    <message>
      <source>Are they right? Use the two parts of the loss in your answer.</source>
      <translation>¿Tienen razón? Usa en tu respuesta las dos partes de la pérdida.</translation>
    </message>
    <message>
      <source>As $N$ → ∞: a topic votes %1 for itself, %2 for others.</source>
      <translation>Si $N$ → ∞: un tema vota %1 por sí mismo, %2 por otros.</translation>
    </message>
    <message>
      <source>As $c_1$ = %1 is not negative, no amount of pre-training is enough for the theorem.</source>
      <translation>Como $c_1$ = %1 no es negativo, ningún preentrenamiento basta para el teorema.</translation>
    </message>
    <message>
      <source>As in Theorem 1, context can only choose among the concepts $θ$ that pre-training has made likely. Memorising is Bayes over the pool alone.</source>
      <translation>Como en el teorema 1, el contexto solo elige entre los conceptos $θ$ que el preentrenamiento hizo probables. Memorizar es Bayes solo sobre el repertorio.</translation>
    </message>
    <message>
      <source>As in the toy, examples pick a task that the model already knows, the query picks the answer, and no weight changes. Unlike the toy, a real model learned its own attention: it parks much of it on the first token, and a few induction heads copy what followed a word before.</source>
      <translation>Como en el juguete, los ejemplos eligen una tarea que el modelo ya conoce, la consulta elige la respuesta y ningún peso cambia. A diferencia del juguete, un modelo real aprendió su propia atención: deja mucha en el primer token, y unas pocas cabezas de inducción copian lo que antes siguió a una palabra.</translation>
    </message>
    <message>
      <source>As listed</source>
      <translation>Según la lista</translation>
    </message>
    <message>
      <source>As many others silenced</source>
      <translation>Otras tantas silenciadas</translation>
    </message>
    <message>
      <source>As the file shows</source>
      <translation>Según el archivo</translation>
    </message>
    <message>
      <source>As the task gets more local, it grows from %1 to %2: against the claim.</source>
      <translation>Al hacerse más local la tarea, crece de %1 a %2: contra la afirmación.</translation>
    </message>
    <message>
      <source>As the task gets more local, it shrinks from %1 to %2, as the poster claims.</source>
      <translation>Al hacerse más local la tarea, baja de %1 a %2, como afirma el póster.</translation>
    </message>
    <message>
      <source>As well as it did before</source>
      <translation>Tan bien como antes</translation>
    </message>
    <message>
      <source>As written</source>
      <translation>Tal como está escrita</translation>
    </message>
    <message>
      <source>Asking for the model's size</source>
      <translation>Consultando el tamaño del modelo</translation>
    </message>
    <message>
      <source>Assumption 5 fails: the target has no one likeliest topic.</source>
      <translation>Falla el supuesto 5: el objetivo no tiene un único tema más probable.</translation>
    </message>
    <message>
      <source>Assumption 6 fails: the concepts are too alike to tell apart.</source>
      <translation>Falla el supuesto 6: los conceptos se parecen demasiado para distinguirlos.</translation>
    </message>
    <message>
      <source>Assumption 6 fails: the tasks favour “%1” as much as the target.</source>
      <translation>Falla el supuesto 6: las tareas favorecen «%1» tanto como al objetivo.</translation>
    </message>
    <message>
      <source>Assumption 6 fails: the tasks favour “%1” over the target.</source>
      <translation>Falla el supuesto 6: las tareas favorecen «%1» más que al objetivo.</translation>
    </message>
    <message>
      <source>Assumptions 5 to 7: what Theorem 1 needs. The target's favourite topic stands out; pre-training and the examples both favour the target; and the noise is bounded.</source>
      <translation>Supuestos 5 a 7: lo que necesita el Teorema 1. El tema favorito del objetivo destaca; el preentrenamiento y los ejemplos favorecen al objetivo; y el ruido está acotado.</translation>
    </message>
    <message>
      <source>Assumptions and conditions</source>
      <translation>Supuestos y condiciones</translation>
    </message>
    <message>
      <source>At $N$ = %3 places, it goes from %1 to %2 nats.</source>
      <translation>En $N$ = %3 posiciones, pasa de %1 a %2 nats.</translation>
    </message>
    <message>
      <source>At $n$ = %1, about %2 sequences really make it 99% right.</source>
      <translation>Con $n$ = %1, bastan unas %2 para acertar el 99%.</translation>
    </message>
    <message>
      <source>At $n$ = %1, it is really 99% right with no sequences at all.</source>
      <translation>Con $n$ = %1, acierta el 99% sin ninguna secuencia.</translation>
    </message>
    <message>
      <source>At $n$ = %1: stacked %2, linear %3 at $β$ = %4.</source>
      <translation>Con $n$ = %1: apilado %2, lineal %3 con $β$ = %4.</translation>
    </message>
    <message>
      <source>At $n$ = %1: stacked %2. No example has any weight.</source>
      <translation>Con $n$ = %1: apilado %2. Ningún ejemplo tiene peso.</translation>
    </message>
    <message>
      <source>At $n$ = 2: stacked %1, linear %2.</source>
      <translation>Con $n$ = 2: apilado %1, lineal %2.</translation>
    </message>
    <message>
      <source>At %1 dpi this picture would pass %2 pixels, or 32,000 on a side. Lower the dpi or the size.</source>
      <translation>A %1 ppp, esta imagen superaría los %2 píxeles, o los 32 000 por lado. Baja los ppp o el tamaño.</translation>
    </message>
    <message>
      <source>At [[loss_fresh]]. One layer sees which letters came lately, but it cannot look up what followed a given letter.</source>
      <translation>En [[loss_fresh]]. Una capa ve qué letras han salido hace poco, pero no puede buscar qué siguió a una letra dada.</translation>
    </message>
    <message>
      <source>At a strength of 20%, how many samples will the theorem ask for?</source>
      <translation>Con una fuerza del 20%, ¿cuántas muestras pedirá el teorema?</translation>
    </message>
    <message>
      <source>At each length a small GPT learns from up to %1 bytes of the text, and is tested on its end.</source>
      <translation>En cada longitud, un GPT pequeño aprende de hasta %1 bytes del texto y se evalúa con su final.</translation>
    </message>
    <message>
      <source>At long lengths every state now counts as different, and the curve flattens at [[entropy.5]]. It looks as if the model had stopped gaining from context, but that plateau belongs to the measurement. Always check the ceiling.</source>
      <translation>Con longitudes grandes, todos los estados cuentan ya como distintos, y la curva se aplana en [[entropy.5]]. Parece que el modelo dejó de aprovechar el contexto, pero esa meseta se debe a la medición. Comprueba siempre el techo.</translation>
    </message>
    <message>
      <source>At this n, the exact posterior is first 99% right with this many pre-training sequences in all. It is null if it never is, or with under 400 trials.</source>
      <translation>Con este n, la posterior exacta llega al 99% de aciertos con este total de secuencias de preentrenamiento. Es nulo si nunca llega, o con menos de 400 ensayos.</translation>
    </message>
    <message>
      <source>At this n₁, it is first 99% right with this many examples. It is null if 10,000 are too few, or with under 400 trials.</source>
      <translation>Con este n₁, llega al 99% de aciertos con estos ejemplos. Es nulo si 10.000 no bastan, o con menos de 400 ensayos.</translation>
    </message>
    <message>
      <source>Athens</source>
      <translation>Atenas</translation>
    </message>
    <message>
      <source>Attention</source>
      <translation>Atención</translation>
    </message>
    <message>
      <source>Attention alone, or with the positions, residuals, layer norms and feed-forward layer of BERT, which takes far longer to train.</source>
      <translation>Solo atención, o con las posiciones, los residuales, las normalizaciones y la capa feed-forward de BERT, que tarda mucho más en entrenarse.</translation>
    </message>
    <message>
      <source>Attention of the last token</source>
      <translation>Atención del último token</translation>
    </message>
    <message>
      <source>Attention scale</source>
      <translation>Escala de atención</translation>
    </message>
    <message>
      <source>Attention spread</source>
      <translation>Desvío de la atención</translation>
    </message>
    <message>
      <source>Attention to the first token</source>
      <translation>Atención al primer token</translation>
    </message>
    <message>
      <source>Attention to the instruction</source>
      <translation>Atención a la instrucción</translation>
    </message>
    <message>
      <source>Attention, $a_i$</source>
      <translation>Atención, $a_i$</translation>
    </message>
    <message>
      <source>Attention: %1</source>
      <translation>Atención: %1</translation>
    </message>
    <message>
      <source>Attention: how much each word counts when the model adds up what it reads. The weight $a_i$ is the share of example $i$.</source>
      <translation>Atención: cuánto cuenta cada palabra cuando el modelo suma lo que lee. El peso $a_i$ es la parte del ejemplo $i$.</translation>
    </message>
    <message>
      <source>Automatic</source>
      <translation>Automático</translation>
    </message>
    <message>
      <source>BERT</source>
      <translation>BERT</translation>
    </message>
    <message>
      <source>Back to 50 sequences. Pre-training and the prompt are both just evidence, and the learner adds them up.</source>
      <translation>Volvamos a 50 secuencias. El preentrenamiento y el prompt son solo evidencia, y el aprendiz los suma.</translation>
    </message>
    <message>
      <source>Back to an answer of the usual length. These bars count the predicted class. The example comes from another country, and yet the class is right [[class_accuracy_icl%]] of the time.</source>
      <translation>Volvamos a una respuesta de longitud normal. Estas barras cuentan la clase predicha. El ejemplo viene de otro país, y aun así la clase es correcta el [[class_accuracy_icl%]] de las veces.</translation>
    </message>
    <message>
      <source>Back to eight examples. Now suppose that there are nine tasks. Each is still only 30% the target, but each has a different rival.</source>
      <translation>Volvamos a ocho ejemplos. Supón ahora que hay nueve tareas. Cada una sigue siendo solo un 30% el objetivo, pero tiene un rival distinto.</translation>
    </message>
    <message>
      <source>Back to one example. Three tenths of the query are masks, and the class is safe above a weight of [[class_safe_weight]]. Now suppose that the answer is longer, so that half of the query is masked.</source>
      <translation>Volvamos a un ejemplo. Tres décimas de la consulta son máscaras, y la clase está a salvo con un peso mayor que [[class_safe_weight]]. Supón ahora que la respuesta es más larga, y media consulta está enmascarada.</translation>
    </message>
    <message>
      <source>Back to the one poor task. A colleague's model fails on your prompts, and the colleague plans to mend it with ten times more data from the same source.</source>
      <translation>Volvamos a la única tarea mala. El modelo de un colega falla con tus prompts, y piensa arreglarlo con diez veces más datos de la misma fuente.</translation>
    </message>
    <message>
      <source>Back to two layers. The first head reads the previous letter. With that, the second finds what followed the boxed letter before. Point at any letter to see it.</source>
      <translation>Volvemos a dos capas. La primera cabeza lee la letra anterior. Con eso, la segunda halla qué siguió antes a la letra recuadrada. Señala cualquier letra para verlo.</translation>
    </message>
    <message>
      <source>Balanced</source>
      <translation>Equilibrada</translation>
    </message>
    <message>
      <source>Balsas</source>
      <translation>Balsas</translation>
    </message>
    <message>
      <source>Bands: ±1 s.e.</source>
      <translation>Bandas: ±1 e.e.</translation>
    </message>
    <message>
      <source>Bands: ±1 s.e. over %1 seeds.</source>
      <translation>Bandas: ±1 e.e. en %1 semillas.</translation>
    </message>
    <message>
      <source>Bandwidth</source>
      <translation>Ancho de banda</translation>
    </message>
    <message>
      <source>Barely rising weights</source>
      <translation>Pesos que apenas crecen</translation>
    </message>
    <message>
      <source>Bars: ±1 s.d. over %1 learnings.</source>
      <translation>Barras: ±1 d.e. en %1 aprendizajes.</translation>
    </message>
    <message>
      <source>Baseline</source>
      <translation>Base</translation>
    </message>
    <message>
      <source>Batch size</source>
      <translation>Tamaño de lote</translation>
    </message>
    <message>
      <source>Bayes</source>
      <translation>Bayes</translation>
    </message>
    <message>
      <source>Bayes floor</source>
      <translation>Piso de Bayes</translation>
    </message>
    <message>
      <source>Bayes risk</source>
      <translation>Riesgo de Bayes</translation>
    </message>
    <message>
      <source>Bayes risk: the loss of a perfect learner who sees the same context. The approximation loss is what a real learner adds to it.</source>
      <translation>Riesgo de Bayes: la pérdida de un aprendiz perfecto que ve el mismo contexto. La pérdida de aproximación es lo que le añade un aprendiz real.</translation>
    </message>
    <message>
      <source>Bayes, the best possible predictor, uses how often $j$ has followed $i$; “Counting” only how common $j$ is. Intervals are for this one model, on up to 1,000 sequences. Click a head to silence it.</source>
      <translation>Bayes, el mejor predictor posible, usa cuántas veces $j$ ha seguido a $i$; «Contar», solo lo común que es $j$. Los intervalos son de este modelo, con hasta 1000 secuencias. Haz clic en una cabeza para silenciarla.</translation>
    </message>
    <message>
      <source>Bayes, the best possible predictor, weighs each concept $t$ by the answers so far. Intervals are for this one model. Click a head to silence it.</source>
      <translation>Bayes, el mejor predictor posible, pondera cada concepto $t$ según las respuestas vistas. Los intervalos son de este modelo. Haz clic en una cabeza para silenciarla.</translation>
    </message>
    <message>
      <source>Before</source>
      <translation>Antes</translation>
    </message>
    <message>
      <source>Before and after</source>
      <translation>Antes y después</translation>
    </message>
    <message>
      <source>Before fine-tuning</source>
      <translation>Sin ajuste fino</translation>
    </message>
    <message>
      <source>Beijing</source>
      <translation>Pekín</translation>
    </message>
    <message>
      <source>Berlin</source>
      <translation>Berlín</translation>
    </message>
    <message>
      <source>Beside Song et al., Fig. 4</source>
      <translation>Cf. Song et al., fig. 4</translation>
    </message>
    <message>
      <source>Best fit</source>
      <translation>Mejor ajuste</translation>
    </message>
    <message>
      <source>Best length</source>
      <translation>Mejor longitud</translation>
    </message>
    <message>
      <source>Best length and $γ$</source>
      <translation>Mejor longitud y $γ$</translation>
    </message>
    <message>
      <source>Best length and data</source>
      <translation>Mejor longitud y datos</translation>
    </message>
    <message>
      <source>Best length and width</source>
      <translation>Mejor longitud y ancho</translation>
    </message>
    <message>
      <source>Best length, %1</source>
      <translation>Mejor longitud: %1</translation>
    </message>
    <message>
      <source>Best order</source>
      <translation>Mejor orden</translation>
    </message>
    <message>
      <source>Best step</source>
      <translation>Mejor paso</translation>
    </message>
    <message>
      <source>Better</source>
      <translation>Mejor</translation>
    </message>
    <message>
      <source>Between examples</source>
      <translation>Entre ejemplos</translation>
    </message>
    <message>
      <source>Beyond %1, more context clearly hurts.</source>
      <translation>Más allá de %1, más contexto perjudica claramente.</translation>
    </message>
    <message>
      <source>Block</source>
      <translation>Bloque</translation>
    </message>
    <message>
      <source>Bonett and Price 2012</source>
      <translation>Bonett y Price 2012</translation>
    </message>
    <message>
      <source>Both minimums are met, but the exponent falls short.</source>
      <translation>Se cumplen ambos mínimos, pero el exponente no alcanza.</translation>
    </message>
    <message>
      <source>Both read every word evenly</source>
      <translation>Ambas leen todas las palabras por igual</translation>
    </message>
    <message>
      <source>Both stay right</source>
      <translation>Se aciertan ambos</translation>
    </message>
    <message>
      <source>Brazil</source>
      <translation>Brasil</translation>
    </message>
    <message>
      <source>Bring the loss near 0</source>
      <translation>Una pérdida casi nula</translation>
    </message>
    <message>
      <source>Brocken</source>
      <translation>Brocken</translation>
    </message>
    <message>
      <source>By guessing masked words, the model learns one habit: answer with the topic and the class that it sees most.</source>
      <translation>Adivinando palabras ocultas, el modelo aprende un hábito: responder con el tema y la clase que más ve.</translation>
    </message>
    <message>
      <source>Cairo</source>
      <translation>Cairo</translation>
    </message>
    <message>
      <source>Calibration</source>
      <translation>Calibración</translation>
    </message>
    <message>
      <source>Can a longer context make a real model worse? Move $γ$, which says how near the end the needed fact tends to be.</source>
      <translation>¿Puede un contexto más largo empeorar un modelo real? Mueve $γ$, que dice lo cerca del final que suele estar el dato necesario.</translation>
    </message>
    <message>
      <source>Can a longer prompt overrule the pre-training?</source>
      <translation>¿Puede un prompt más largo vencer al preentrenamiento?</translation>
    </message>
    <message>
      <source>Can a real model tell how alike two tasks are? It learns a few tokens for each, and the map shows where they land.</source>
      <translation>¿Sabe un modelo real cuánto se parecen dos tareas? Aprende unos tokens para cada una, y el mapa muestra dónde caen.</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Cancelar</translation>
    </message>
    <message>
      <source>Cancelled</source>
      <translation>Cancelado</translation>
    </message>
    <message>
      <source>Cancelled. It can go on from its last checkpoint.</source>
      <translation>Cancelado. Puede seguir desde su último punto de control.</translation>
    </message>
    <message>
      <source>Cancún</source>
      <translation>Cancún</translation>
    </message>
    <message>
      <source>Cannot download %1 from %2: %3. Check the network and try again, or give the model's folder. What has arrived is kept.</source>
      <translation>No se puede descargar %1 de %2: %3. Revisa la red y reintenta, o indica la carpeta del modelo. Se conserva lo recibido.</translation>
    </message>
    <message>
      <source>Cannot read “%1”: %2</source>
      <translation>No se puede leer «%1»: %2</translation>
    </message>
    <message>
      <source>Cannot run with these settings</source>
      <translation>No se puede ejecutar con estos ajustes</translation>
    </message>
    <message>
      <source>Cannot write to standard output. Is the disk full?</source>
      <translation>No se puede escribir en la salida estándar. ¿Está lleno el disco?</translation>
    </message>
    <message>
      <source>Cannot write “%1”: %2</source>
      <translation>No se puede escribir «%1»: %2</translation>
    </message>
    <message>
      <source>Cannot write “%1”: it is a folder or a device. Choose another name.</source>
      <translation>No se puede escribir «%1»: es una carpeta o un dispositivo. Elige otro nombre.</translation>
    </message>
    <message>
      <source>Ceiling, ln $N$</source>
      <translation>Techo, ln $N$</translation>
    </message>
    <message>
      <source>Chains needed</source>
      <translation>Cadenas necesarias</translation>
    </message>
    <message>
      <source>Chance</source>
      <translation>Azar</translation>
    </message>
    <message>
      <source>Chance, 1/$K$</source>
      <translation>Azar, 1/$K$</translation>
    </message>
    <message>
      <source>Chance, 1/$T$</source>
      <translation>Azar, 1/$T$</translation>
    </message>
    <message>
      <source>Change its class</source>
      <translation>Cambiar su clase</translation>
    </message>
    <message>
      <source>Change its topic</source>
      <translation>Cambiar su tema</translation>
    </message>
    <message>
      <source>Change nothing</source>
      <translation>No cambiar nada</translation>
    </message>
    <message>
      <source>Changes to that prompt. q.3=t5c2 gives the query's third word topic 5 and class 2; 1.7=t2c0 changes the seventh word of example 1. Clicking a word writes these for you.</source>
      <translation>Cambios en ese prompt. q.3=t5c2 da el tema 5 y la clase 2 a la tercera palabra de la consulta; 1.7=t2c0 cambia la séptima palabra del ejemplo 1. Se escriben solos al hacer clic en una palabra.</translation>
    </message>
    <message>
      <source>Channel</source>
      <translation>Canal</translation>
    </message>
    <message>
      <source>China</source>
      <translation>China</translation>
    </message>
    <message>
      <source>Choose a smaller model, or a smaller run.</source>
      <translation>Elige un modelo menor o una ejecución menor.</translation>
    </message>
    <message>
      <source>Choose what to vary, then press Run sweep.</source>
      <translation>Elige qué variar y pulsa Ejecutar.</translation>
    </message>
    <message>
      <source>Choosing the bandwidth</source>
      <translation>Eligiendo el ancho de banda</translation>
    </message>
    <message>
      <source>Cities</source>
      <translation>Ciudades</translation>
    </message>
    <message>
      <source>Claims that do not hold: %1 of %2.</source>
      <translation>Afirmaciones que no se cumplen: %1 de %2.</translation>
    </message>
    <message>
      <source>Class</source>
      <translation>Clase</translation>
    </message>
    <message>
      <source>Class accuracy</source>
      <translation>Exactitud de la clase</translation>
    </message>
    <message>
      <source>Class accuracy, with context</source>
      <translation>Exactitud de la clase, con contexto</translation>
    </message>
    <message>
      <source>Class accuracy, without context</source>
      <translation>Exactitud de la clase, sin contexto</translation>
    </message>
    <message>
      <source>Class at full weight</source>
      <translation>Clase con todo su peso</translation>
    </message>
    <message>
      <source>Class coherence</source>
      <translation>Coherencia de clase</translation>
    </message>
    <message>
      <source>Class right</source>
      <translation>Acierta clase</translation>
    </message>
    <message>
      <source>Class right, in context</source>
      <translation>Acierta clase, en contexto</translation>
    </message>
    <message>
      <source>Class “%1”</source>
      <translation>Clase «%1»</translation>
    </message>
    <message>
      <source>Class-safe as $N$ → ∞</source>
      <translation>Umbral de clase, $N$ → ∞</translation>
    </message>
    <message>
      <source>Class-safe weight</source>
      <translation>Umbral de clase</translation>
    </message>
    <message>
      <source>Classes</source>
      <translation>Clases</translation>
    </message>
    <message>
      <source>Classroom</source>
      <translation>Aula</translation>
    </message>
    <message>
      <source>Closed form</source>
      <translation>Forma cerrada</translation>
    </message>
    <message>
      <source>Closed form: the value matrix as the paper's formula gives it, with no training.</source>
      <translation>Forma cerrada: la matriz de valores tal como la da la fórmula del artículo, sin entrenamiento.</translation>
    </message>
    <message>
      <source>Colour by</source>
      <translation>Color según</translation>
    </message>
    <message>
      <source>Column %1 of “%2” holds no numbers, and is left out.</source>
      <translation>La columna %1 de «%2» no tiene números, y se omite.</translation>
    </message>
    <message>
      <source>Column “%1” has more than %2 different labels, too many to colour or compare.</source>
      <translation>La columna «%1» tiene más de %2 etiquetas distintas: demasiadas para colorear o comparar.</translation>
    </message>
    <message>
      <source>Column “%1” of “%2” is empty, and is left out.</source>
      <translation>La columna «%1» de «%2» está vacía y se omite.</translation>
    </message>
    <message>
      <source>Column “%1” of “%2” is read as a coordinate. If it holds labels, name it in label_column.</source>
      <translation>La columna «%1» de «%2» se lee como coordenada. Si contiene etiquetas, indícala en label_column.</translation>
    </message>
    <message>
      <source>Column “%1” of “%2” is read as a label, not as a coordinate.</source>
      <translation>La columna «%1» de «%2» se lee como etiqueta, no como coordenada.</translation>
    </message>
    <message>
      <source>Column “%1” of “%2” starts with whole numbers, like ids, but has fractions further down. Write its first number with a decimal mark, or name it in label_column.</source>
      <translation>La columna «%1» de «%2» empieza con números enteros, como identificadores, pero más abajo tiene decimales. Escribe su primer número con separador decimal, o indícala en label_column.</translation>
    </message>
    <message>
      <source>Comes with</source>
      <translation>Lo acompaña</translation>
    </message>
    <message>
      <source>Commonest label</source>
      <translation>Etiqueta más común</translation>
    </message>
    <message>
      <source>Compare</source>
      <translation>Comparar</translation>
    </message>
    <message>
      <source>Compare sizes</source>
      <translation>Comparar tamaños</translation>
    </message>
    <message>
      <source>Compare the plateau with the logarithm of the number of states measured, here [[ceiling]]. If they agree, measure again with more states or a wider bandwidth, and see whether the plateau moves. Check too whether the loss still falls there.</source>
      <translation>Compara la meseta con el logaritmo del número de estados medidos, aquí [[ceiling]]. Si coinciden, mide otra vez con más estados o más ancho de banda, y mira si la meseta se mueve. Comprueba también si la pérdida sigue bajando allí.</translation>
    </message>
    <message>
      <source>Compare with</source>
      <translation>Comparar con</translation>
    </message>
    <message>
      <source>Computing</source>
      <translation>Calculando</translation>
    </message>
    <message>
      <source>Computing…</source>
      <translation>Calculando…</translation>
    </message>
    <message>
      <source>Concept file</source>
      <translation>Archivo de conceptos</translation>
    </message>
    <message>
      <source>Concept strength</source>
      <translation>Fuerza del concepto</translation>
    </message>
    <message>
      <source>Concept tokens</source>
      <translation>Tokens de concepto</translation>
    </message>
    <message>
      <source>Concept tokens (PCA)</source>
      <translation>Tokens de concepto (PCA)</translation>
    </message>
    <message>
      <source>Concept tokens (t-SNE)</source>
      <translation>Tokens de concepto (t-SNE)</translation>
    </message>
    <message>
      <source>Concept tokens, learned from each task's data alone, show which tasks are like the target. Fine-tuning on near tasks helps, and on far ones alone it harms. When all tasks are equally similar the gap closes, so similarity is its cause.</source>
      <translation>Los tokens de concepto, aprendidos solo con los datos de cada tarea, muestran qué tareas se parecen al objetivo. El ajuste fino con tareas cercanas ayuda, y solo con lejanas, perjudica. Si todas son igual de similares, la brecha se cierra, así que su causa es la similitud.</translation>
    </message>
    <message>
      <source>Concept tokens: made-up words that are trained to help the model with one task. Alike tasks should get tokens that lie close together.</source>
      <translation>Tokens de concepto: palabras inventadas que se entrenan para ayudar al modelo con una tarea. Las tareas parecidas deberían tener tokens cercanos.</translation>
    </message>
    <message>
      <source>Concept: a hidden rule for drawing topics, which favours one of them. The target is the concept of the prompt, and the others are its rivals.</source>
      <translation>Concepto: una regla oculta para sortear temas, que favorece a uno de ellos. El objetivo es el concepto del prompt, y los demás son sus rivales.</translation>
    </message>
    <message>
      <source>Concepts</source>
      <translation>Conceptos</translation>
    </message>
    <message>
      <source>Concepts differ, $c_2$ (A6)</source>
      <translation>Conceptos distintos, $c_2$ (S6)</translation>
    </message>
    <message>
      <source>Concepts seen</source>
      <translation>Conceptos vistos</translation>
    </message>
    <message>
      <source>Condition</source>
      <translation>Condición</translation>
    </message>
    <message>
      <source>Conditions and bound</source>
      <translation>Condiciones y cota</translation>
    </message>
    <message>
      <source>Conditions hold</source>
      <translation>Se cumplen las condiciones</translation>
    </message>
    <message>
      <source>Context drags the right class from %1 to %2 of %3 queries.</source>
      <translation>El contexto baja la clase correcta del %1 al %2 de %3 consultas.</translation>
    </message>
    <message>
      <source>Context examples</source>
      <translation>Ejemplos de contexto</translation>
    </message>
    <message>
      <source>Context examples, $n$</source>
      <translation>Ejemplos de contexto, $n$</translation>
    </message>
    <message>
      <source>Context length</source>
      <translation>Longitud de contexto</translation>
    </message>
    <message>
      <source>Context length, $l$</source>
      <translation>Long. de contexto, $l$</translation>
    </message>
    <message>
      <source>Context length: how many of the latest inputs a learner may see, $l$, out of a whole history of $L$.</source>
      <translation>Longitud de contexto: cuántas de las últimas entradas puede ver un aprendiz, $l$, de un historial total de $L$.</translation>
    </message>
    <message>
      <source>Context lengths</source>
      <translation>Long. de contexto</translation>
    </message>
    <message>
      <source>Context lifts the right class from %1 to %2 of %3 queries.</source>
      <translation>El contexto sube la clase correcta del %1 al %2 de %3 consultas.</translation>
    </message>
    <message>
      <source>Contextual</source>
      <translation>Contextual</translation>
    </message>
    <message>
      <source>Contextual calibration divides each label's probability by its share for inputs with no content. That takes out the prompt's own bias.</source>
      <translation>La calibración contextual divide la probabilidad de cada etiqueta por su proporción con entradas sin contenido. Así quita el sesgo del propio prompt.</translation>
    </message>
    <message>
      <source>Contextual calibration needs method=direct, and labels that all rows share. Set calibration=none.</source>
      <translation>La calibración contextual necesita method=direct y etiquetas comunes a todas las filas. Pon calibration=none.</translation>
    </message>
    <message>
      <source>Cooling share</source>
      <translation>Parte de enfriamiento</translation>
    </message>
    <message>
      <source>Coordinate</source>
      <translation>Coordenada</translation>
    </message>
    <message>
      <source>Copying</source>
      <translation>Copiando</translation>
    </message>
    <message>
      <source>Corpus</source>
      <translation>Corpus</translation>
    </message>
    <message>
      <source>Correlation</source>
      <translation>Correlación</translation>
    </message>
    <message>
      <source>Correlation, for scaled states</source>
      <translation>Correlación, con estados escalados</translation>
    </message>
    <message>
      <source>Correlation: how closely two quantities follow a straight line, from −1 (one falls as the other rises) through 0 to 1 (they rise together).</source>
      <translation>Correlación: cuánto se ajustan dos cantidades a una recta, desde −1 (una baja cuando la otra sube), pasando por 0, hasta 1 (suben juntas).</translation>
    </message>
    <message>
      <source>Cosine</source>
      <translation>Coseno</translation>
    </message>
    <message>
      <source>Cosine distance</source>
      <translation>Distancia coseno</translation>
    </message>
    <message>
      <source>Counted</source>
      <translation>Contado</translation>
    </message>
    <message>
      <source>Counting</source>
      <translation>Contar</translation>
    </message>
    <message>
      <source>Countries</source>
      <translation>Países</translation>
    </message>
    <message>
      <source>Cross-entropy (nats)</source>
      <translation>Entropía cruzada (nats)</translation>
    </message>
    <message>
      <source>Cross-entropy against context length</source>
      <translation>Entropía cruzada según el contexto</translation>
    </message>
    <message>
      <source>Date: %1</source>
      <translation>Fecha: %1</translation>
    </message>
    <message>
      <source>Default</source>
      <translation>Predeterminado</translation>
    </message>
    <message>
      <source>Default: %1. Takes %2.</source>
      <translation>Por defecto: %1. Admite %2.</translation>
    </message>
    <message>
      <source>Delhi</source>
      <translation>Delhi</translation>
    </message>
    <message>
      <source>Demonstrations</source>
      <translation>Demostraciones</translation>
    </message>
    <message>
      <source>Demonstrations in training</source>
      <translation>Demos al entrenar</translation>
    </message>
    <message>
      <source>Demonstrations lift it from %1 to %2.</source>
      <translation>Las demostraciones la suben del %1 al %2.</translation>
    </message>
    <message>
      <source>Demonstrations lower it from %1 to %2.</source>
      <translation>Las demostraciones la bajan del %1 al %2.</translation>
    </message>
    <message>
      <source>Demonstrations used</source>
      <translation>Demostraciones usadas</translation>
    </message>
    <message>
      <source>Demonstrations used: %1, not %2.</source>
      <translation>Demostraciones usadas: %1, no %2.</translation>
    </message>
    <message>
      <source>Describe an experiment that would tell the two apart.</source>
      <translation>Describe un experimento que distinga ambas cosas.</translation>
    </message>
    <message>
      <source>Describe the table that training will now produce, and say why.</source>
      <translation>Describe la tabla que dará ahora el entrenamiento, y di por qué.</translation>
    </message>
    <message>
      <source>Dev loss</source>
      <translation>Pérdida val.</translation>
    </message>
    <message>
      <source>Dev loss ends at %1 uniform, and %2 learned.</source>
      <translation>Pérdida de val. final: %1 uniforme, %2 aprendida.</translation>
    </message>
    <message>
      <source>Dev loss of the closed form</source>
      <translation>Pérdida de val. de la forma cerrada</translation>
    </message>
    <message>
      <source>Dev loss of the optimum</source>
      <translation>Pérdida de val. del óptimo</translation>
    </message>
    <message>
      <source>Dev loss, learned attention</source>
      <translation>Pérdida de val. (aprendida)</translation>
    </message>
    <message>
      <source>Dev loss, uniform attention</source>
      <translation>Pérdida de val. (uniforme)</translation>
    </message>
    <message>
      <source>Dev loss, weights averaged</source>
      <translation>Pérdida de val. (promediada)</translation>
    </message>
    <message>
      <source>Dev, weights averaged</source>
      <translation>Val., pesos promediados</translation>
    </message>
    <message>
      <source>Did you mean “%1”?</source>
      <translation>¿Quisiste decir «%1»?</translation>
    </message>
    <message>
      <source>Did you mean “%1”? The choices are: %2.</source>
      <translation>¿Quisiste decir «%1»? Las opciones son: %2.</translation>
    </message>
    <message>
      <source>Diego</source>
      <translation>Diego</translation>
    </message>
    <message>
      <source>Dimensions</source>
      <translation>Dimensiones</translation>
    </message>
    <message>
      <source>Direct</source>
      <translation>Directo</translation>
    </message>
    <message>
      <source>Direct scores the label after the input. Channel scores the input after the label.</source>
      <translation>Directo puntúa la etiqueta tras la entrada. Canal puntúa la entrada tras la etiqueta.</translation>
    </message>
    <message>
      <source>Distance</source>
      <translation>Distancia</translation>
    </message>
    <message>
      <source>Distance by chance</source>
      <translation>Distancia por azar</translation>
    </message>
    <message>
      <source>Distance, s.d.</source>
      <translation>Distancia, d.e.</translation>
    </message>
    <message>
      <source>Distances in the t-SNE picture change with the seed.</source>
      <translation>Las distancias en la imagen t-SNE cambian con la semilla.</translation>
    </message>
    <message>
      <source>Distinct points</source>
      <translation>Puntos distintos</translation>
    </message>
    <message>
      <source>Do examples teach a model something new, or only pick out what it already knows? In the desktop lab, with the model downloaded, you can try rows of your own on this page.</source>
      <translation>¿Los ejemplos enseñan algo nuevo a un modelo, o solo señalan lo que ya sabe? En el laboratorio de escritorio, con el modelo descargado, puedes probar tus propias filas en esta página.</translation>
    </message>
    <message>
      <source>Do later examples get more weight, if $n$ were %1?</source>
      <translation>¿Pesan más los últimos ejemplos, si $n$ fuera %1?</translation>
    </message>
    <message>
      <source>Do later examples get more weight?</source>
      <translation>¿Pesan más los últimos ejemplos?</translation>
    </message>
    <message>
      <source>Do your own vectors fall into groups? Each point is one of them.</source>
      <translation>¿Forman grupos tus propios vectores? Cada punto es uno de ellos.</translation>
    </message>
    <message>
      <source>Does a real model predict text better when it may look further back?</source>
      <translation>¿Predice mejor el texto un modelo real si puede mirar más atrás?</translation>
    </message>
    <message>
      <source>Does extra training help in-context learning? Compare tasks that are like the target with tasks that are not.</source>
      <translation>¿Ayuda entrenar más a aprender en contexto? Compara tareas afines al objetivo con tareas ajenas.</translation>
    </message>
    <message>
      <source>Does extra training on similar tasks help a real model learn in context?</source>
      <translation>¿Entrenar más con tareas parecidas ayuda a un modelo real a aprender en contexto?</translation>
    </message>
    <message>
      <source>Does the best context length grow with more data or a larger network, and shrink when only recent words matter?</source>
      <translation>¿Crece la mejor longitud con más datos o una red mayor, y se acorta si solo importan las palabras recientes?</translation>
    </message>
    <message>
      <source>Downloading %1</source>
      <translation>Descargando %1</translation>
    </message>
    <message>
      <source>Drag a bar, or choose one with Left and Right and move it with Up and Down.</source>
      <translation>Arrastra una barra, o elígela con Izquierda y Derecha y muévela con Arriba y Abajo.</translation>
    </message>
    <message>
      <source>Drag a bar, or set %1</source>
      <translation>Arrastra o escribe: %1</translation>
    </message>
    <message>
      <source>Drag or click to move this example.</source>
      <translation>Arrastra o haz clic para mover este ejemplo.</translation>
    </message>
    <message>
      <source>Drawing the corpus</source>
      <translation>Generando el corpus</translation>
    </message>
    <message>
      <source>Drawn from the task. Or type your own, one to a line: text =&gt; label</source>
      <translation>Tomadas de la tarea. O escribe las tuyas, una por línea: text =&gt; label</translation>
    </message>
    <message>
      <source>Draws</source>
      <translation>Muestreos</translation>
    </message>
    <message>
      <source>Draws training sequences word by word, and counts their topics, classes and masks (§2.1).</source>
      <translation>Genera secuencias de entrenamiento palabra a palabra y cuenta sus temas, clases y máscaras (§2.1).</translation>
    </message>
    <message>
      <source>Drop it here</source>
      <translation>Suéltalo aquí</translation>
    </message>
    <message>
      <source>Each $c$ is the evidence that one sequence gives, and $σ$ is its noise. A5 to A7 are the paper's assumptions.</source>
      <translation>Cada $c$ es la evidencia que da una secuencia, y $σ$ es su ruido. A5 a A7 son los supuestos del artículo.</translation>
    </message>
    <message>
      <source>Each about half the time</source>
      <translation>Cada uno la mitad de las veces</translation>
    </message>
    <message>
      <source>Each dot is the hidden state for one of %1 inputs, flattened by PCA. Equal states share a spot. Each picture is at its own scale.</source>
      <translation>Cada punto es el estado oculto de una de %1 entradas, aplanado con PCA. Los iguales se superponen. Cada imagen tiene su escala.</translation>
    </message>
    <message>
      <source>Each example adds votes for the topic of its answer, but also for its own class, which is seldom the query's.</source>
      <translation>Cada ejemplo suma votos al tema de su respuesta, pero también a su propia clase, que rara vez es la de la consulta.</translation>
    </message>
    <message>
      <source>Each example's answer (underlined) has the topic “%1”.</source>
      <translation>Cada respuesta (subrayada) es del tema «%1».</translation>
    </message>
    <message>
      <source>Each example's weight is shared equally among its words.</source>
      <translation>El peso de cada ejemplo se reparte por igual entre sus palabras.</translation>
    </message>
    <message>
      <source>Each figure shows its step after the change has been tried.</source>
      <translation>Cada figura muestra su paso después de probar el cambio.</translation>
    </message>
    <message>
      <source>Each mix is one fine-tuning run.</source>
      <translation>Cada mezcla es un ajuste fino.</translation>
    </message>
    <message>
      <source>Each panel keeps its own settings</source>
      <translation>Cada panel conserva sus propios ajustes</translation>
    </message>
    <message>
      <source>Each point has this many coordinates.</source>
      <translation>Cada punto tiene este número de coordenadas.</translation>
    </message>
    <message>
      <source>Each reads half of the examples</source>
      <translation>Cada una lee la mitad de los ejemplos</translation>
    </message>
    <message>
      <source>Each row chooses among options of its own.</source>
      <translation>Cada fila elige entre sus propias opciones.</translation>
    </message>
    <message>
      <source>Each row is a subtask that needs two past bits. With one hidden, it can only be guessed: %1 of %2 here.</source>
      <translation>Cada fila es una subtarea que necesita dos bits pasados. Con uno oculto, solo cabe adivinar: aquí, %1 de %2.</translation>
    </message>
    <message>
      <source>Each sequence follows a new rule, a chain, for which symbol follows which. Can a transformer learn to work that rule out?</source>
      <translation>Cada secuencia sigue una regla nueva, una cadena, sobre qué símbolo sigue a cuál. ¿Aprende un transformer a descubrirla?</translation>
    </message>
    <message>
      <source>Each sequence of letters follows its own random rule for which letter follows which: a chain. A transformer with two layers gets a loss of [[loss_fresh]] on new chains. Bayes gets [[loss_bayes]], and merely counting the letters [[loss_unigram]].</source>
      <translation>Cada secuencia de letras sigue su propia regla aleatoria sobre qué letra sigue a cuál: una cadena. Un transformer de dos capas logra una pérdida de [[loss_fresh]] en cadenas nuevas. Bayes logra [[loss_bayes]], y solo contar las letras, [[loss_unigram]].</translation>
    </message>
    <message>
      <source>Each shape is one source of training text.</source>
      <translation>Cada forma es una fuente de texto.</translation>
    </message>
    <message>
      <source>Each small GPT learns from this many bytes of the text.</source>
      <translation>Cada GPT pequeño aprende de este número de bytes del texto.</translation>
    </message>
    <message>
      <source>Each square is a head, and the dark ones are induction heads.</source>
      <translation>Cada cuadro es una cabeza, y las oscuras son cabezas de inducción.</translation>
    </message>
    <message>
      <source>Each task is part target and part rival. The model takes %1 Adam steps on a mix of tasks, and is then prompted with the target.</source>
      <translation>Cada tarea es parte objetivo y parte rival. El modelo da %1 pasos de Adam con una mezcla de tareas y luego recibe un prompt del objetivo.</translation>
    </message>
    <message>
      <source>Each task is part target and part rival. Tokens learned from its data alone should lie nearer the target's as $s_h$ grows.</source>
      <translation>Cada tarea es parte objetivo y parte rival. Los tokens aprendidos solo de sus datos deberían acercarse a los del objetivo al crecer $s_h$.</translation>
    </message>
    <message>
      <source>Each task learns new words $θ$ to go before its examples, while the model stays frozen. All start alike, so distance shows what was learned.</source>
      <translation>Cada tarea aprende palabras nuevas $θ$ que preceden a sus ejemplos, con el modelo congelado. Todas empiezan igual, así que la distancia muestra lo aprendido.</translation>
    </message>
    <message>
      <source>Earlier examples, not drawn: %1</source>
      <translation>Ejemplos previos, sin dibujar: %1</translation>
    </message>
    <message>
      <source>Earlier words, not drawn: %1.</source>
      <translation>Palabras anteriores, sin dibujar: %1.</translation>
    </message>
    <message>
      <source>Early class weight</source>
      <translation>Peso inicial de la clase</translation>
    </message>
    <message>
      <source>Edited words</source>
      <translation>Palabras editadas</translation>
    </message>
    <message>
      <source>Edits that name a masked word, or one that this prompt lacks, are left out: %1.</source>
      <translation>Se omiten las ediciones de palabras enmascaradas o que este prompt no tiene: %1.</translation>
    </message>
    <message>
      <source>Egypt</source>
      <translation>Egipto</translation>
    </message>
    <message>
      <source>Eight tasks each learn a few concept tokens, from the same start. The target is film reviews; three tasks are other reviews, two are about topics and two about grammar.</source>
      <translation>Ocho tareas aprenden cada una unos tokens de concepto, desde el mismo inicio. El objetivo son las reseñas de cine; tres tareas son otras reseñas, dos tratan de temas y dos de gramática.</translation>
    </message>
    <message>
      <source>Emergence</source>
      <translation>Emergencia</translation>
    </message>
    <message>
      <source>Encoder</source>
      <translation>Codificador</translation>
    </message>
    <message>
      <source>Encoding</source>
      <translation>Codificación</translation>
    </message>
    <message>
      <source>Enough context, $n$</source>
      <translation>Contexto suficiente, $n$</translation>
    </message>
    <message>
      <source>Enough evidence in all (exponent)</source>
      <translation>Evidencia total suficiente (exponente)</translation>
    </message>
    <message>
      <source>Enough pre-training, $n_1H$</source>
      <translation>Preentren. suficiente, $n_1H$</translation>
    </message>
    <message>
      <source>Entropy</source>
      <translation>Entropía</translation>
    </message>
    <message>
      <source>Entropy (nats)</source>
      <translation>Entropía (nats)</translation>
    </message>
    <message>
      <source>Entropy against context length</source>
      <translation>Entropía y longitud de contexto</translation>
    </message>
    <message>
      <source>Entropy counts the situations that a network tells apart. Given ample data, does more context raise it, and lower the loss?</source>
      <translation>La entropía cuenta las situaciones que distingue una red. Con datos de sobra, ¿más contexto la sube, y baja la pérdida?</translation>
    </message>
    <message>
      <source>Entropy of scaled states</source>
      <translation>Entropía de los estados escalados</translation>
    </message>
    <message>
      <source>Entropy of your vectors</source>
      <translation>Entropía de tus vectores</translation>
    </message>
    <message>
      <source>Entropy, ±1 s.e.</source>
      <translation>Entropía, ±1 e.e.</translation>
    </message>
    <message>
      <source>Entry</source>
      <translation>Valor</translation>
    </message>
    <message>
      <source>Equal</source>
      <translation>Iguales</translation>
    </message>
    <message>
      <source>Equal factors cannot start or end at 0. Put both ends of “%1” above 0, or choose “evenly”.</source>
      <translation>Con factores iguales no se puede empezar ni acabar en 0. Pon ambos extremos de «%1» por encima de 0, o elige «por igual».</translation>
    </message>
    <message>
      <source>Etna</source>
      <translation>Etna</translation>
    </message>
    <message>
      <source>Euclidean</source>
      <translation>Euclidiana</translation>
    </message>
    <message>
      <source>Euclidean distance</source>
      <translation>Distancia euclidiana</translation>
    </message>
    <message>
      <source>Evaluates Theorem 1's constants and thresholds, beside an exact failure bound and the exact posterior.</source>
      <translation>Evalúa las constantes y los umbrales del teorema 1, junto a una cota de fallo exacta y la posterior exacta.</translation>
    </message>
    <message>
      <source>Even the farthest is no farther than chance makes it, so that order means little. Raise token_steps.</source>
      <translation>Ni la más lejana está más lejos que por azar, así que ese orden dice poco. Aumente token_steps.</translation>
    </message>
    <message>
      <source>Even with the largest pool, it is not clearly nearer to Bayes than to counting on new chains.</source>
      <translation>Ni con el mayor repertorio queda claramente más cerca de Bayes que de contar en cadenas nuevas.</translation>
    </message>
    <message>
      <source>Evenness</source>
      <translation>Uniformidad</translation>
    </message>
    <message>
      <source>Everest</source>
      <translation>Everest</translation>
    </message>
    <message>
      <source>Every condition is met, so the theorem promises the right answer.</source>
      <translation>Se cumplen todas las condiciones, así que el teorema promete la respuesta correcta.</translation>
    </message>
    <message>
      <source>Every draw shows at least this many demonstrations. The model's window or a small task can make it fewer than k.</source>
      <translation>Cada muestreo muestra al menos este número de demostraciones. La ventana del modelo o una tarea pequeña pueden dejarlo por debajo de k.</translation>
    </message>
    <message>
      <source>Every head gives the query about %1.</source>
      <translation>Cada cabeza da a la consulta cerca de %1.</translation>
    </message>
    <message>
      <source>Every head is silenced.</source>
      <translation>Todas las cabezas están silenciadas.</translation>
    </message>
    <message>
      <source>Every input matters, and none is hidden.</source>
      <translation>Cada entrada importa, y ninguna está oculta.</translation>
    </message>
    <message>
      <source>Every input matters. The hidden ones carry %1 of the signal.</source>
      <translation>Cada entrada importa. Las ocultas llevan el %1 de la señal.</translation>
    </message>
    <message>
      <source>Every label counts equally.</source>
      <translation>Todas las etiquetas cuentan igual.</translation>
    </message>
    <message>
      <source>Every mix needs more tasks than the %1 besides the target. Add to datasets, or choose smaller mixes.</source>
      <translation>Cada mezcla necesita más tareas que las %1 que hay además del objetivo. Amplíe datasets o elija mezclas menores.</translation>
    </message>
    <message>
      <source>Every row chooses among the same %1 classes.</source>
      <translation>Todas las filas eligen entre las mismas %1 clases.</translation>
    </message>
    <message>
      <source>Every row gets the same answer under %1.</source>
      <translation>Todas las filas reciben la misma respuesta con %1.</translation>
    </message>
    <message>
      <source>Every row gets the same answer, “%1”.</source>
      <translation>Todas las filas reciben la misma respuesta, «%1».</translation>
    </message>
    <message>
      <source>Every row gets the same answer: the model writes nothing.</source>
      <translation>Todas las filas reciben la misma respuesta: el modelo no escribe nada.</translation>
    </message>
    <message>
      <source>Every run of “%1” is hidden. Show one.</source>
      <translation>Todas las ejecuciones de «%1» están ocultas. Muestra alguna.</translation>
    </message>
    <message>
      <source>Every test row is labelled “%1”.</source>
      <translation>Todas las filas de prueba tienen la etiqueta «%1».</translation>
    </message>
    <message>
      <source>Every text in “%1” is empty.</source>
      <translation>Todos los textos de «%1» están vacíos.</translation>
    </message>
    <message>
      <source>Every topic is the target in turn, and is drawn as “%1”. The intervals are for this fitted model's mean over them.</source>
      <translation>Cada tema es el objetivo por turno, y se dibuja como «%1». Los intervalos son de la media de este modelo ajustado sobre todos.</translation>
    </message>
    <message>
      <source>Every word</source>
      <translation>Las palabras</translation>
    </message>
    <message>
      <source>Every word has a topic and a class. Its topic is its row and colour: a city, a river, a dish. Its class is its column: a country. So “sushi” is the topic dish in the class Japan.</source>
      <translation>Cada palabra tiene un tema y una clase. El tema es su fila y su color: ciudad, río, plato. La clase es su columna: un país. Así, «sushi» es el tema plato en la clase Japón.</translation>
    </message>
    <message>
      <source>Evros</source>
      <translation>Evros</translation>
    </message>
    <message>
      <source>Exact Bayes agreement</source>
      <translation>Aciertos de Bayes exacto</translation>
    </message>
    <message>
      <source>Exact bound</source>
      <translation>Cota exacta</translation>
    </message>
    <message>
      <source>Exact. Stars mark the lowest loss.</source>
      <translation>Exacto. Estrellas: menor pérdida.</translation>
    </message>
    <message>
      <source>Example</source>
      <translation>Ejemplo</translation>
    </message>
    <message>
      <source>Example %1</source>
      <translation>Ejemplo %1</translation>
    </message>
    <message>
      <source>Example, or demonstration: an input together with its right answer, put in the prompt. Training examples are different: the model learned from those beforehand.</source>
      <translation>Ejemplo o demostración: una entrada junto con su respuesta correcta, puesta en el prompt. Los ejemplos de entrenamiento son otra cosa: el modelo aprendió de ellos antes.</translation>
    </message>
    <message>
      <source>Examples asked for</source>
      <translation>Ejemplos que pide</translation>
    </message>
    <message>
      <source>Examples for entropy</source>
      <translation>Ejemplos para entropía</translation>
    </message>
    <message>
      <source>Examples in the prompt, $k$ = %1</source>
      <translation>Ejemplos en el prompt, $k$ = %1</translation>
    </message>
    <message>
      <source>Examples lift whole words from %1 right to %2 ± %4.</source>
      <translation>Con ejemplos, las palabras enteras correctas suben de %1 a %2 ± %4.</translation>
    </message>
    <message>
      <source>Examples lower whole words from %1 right to %2 ± %4.</source>
      <translation>Con ejemplos, las palabras enteras correctas bajan de %1 a %2 ± %4.</translation>
    </message>
    <message>
      <source>Examples only pick among the concepts that pre-training showed. For Bayes too, no other can win.</source>
      <translation>Los ejemplos solo eligen entre los conceptos que mostró el preentrenamiento. Tampoco para Bayes puede ganar otro.</translation>
    </message>
    <message>
      <source>Examples read</source>
      <translation>Ejemplos leídos</translation>
    </message>
    <message>
      <source>Examples really needed</source>
      <translation>Ejemplos realmente necesarios</translation>
    </message>
    <message>
      <source>Examples, $n$</source>
      <translation>Ejemplos, $n$</translation>
    </message>
    <message>
      <source>Explanation: %1</source>
      <translation>Explicación: %1</translation>
    </message>
    <message>
      <source>Exponent</source>
      <translation>Exponente</translation>
    </message>
    <message>
      <source>Export figure</source>
      <translation>Exportar figura</translation>
    </message>
    <message>
      <source>Exporting</source>
      <translation>Exportando</translation>
    </message>
    <message>
      <source>Fact in view</source>
      <translation>Dato visible</translation>
    </message>
    <message>
      <source>Facts</source>
      <translation>Datos</translation>
    </message>
    <message>
      <source>Facts that the model sees, $l$</source>
      <translation>Datos que ve el modelo, $l$</translation>
    </message>
    <message>
      <source>Failure bound</source>
      <translation>Cota de fallo</translation>
    </message>
    <message>
      <source>Failure rate</source>
      <translation>Tasa de fallo</translation>
    </message>
    <message>
      <source>Fall in the last quarter</source>
      <translation>Caída en el último cuarto</translation>
    </message>
    <message>
      <source>Far above both</source>
      <translation>Muy por encima de ambos</translation>
    </message>
    <message>
      <source>Favour the query, but read all</source>
      <translation>Favorecer la consulta, pero leer todo</translation>
    </message>
    <message>
      <source>Field</source>
      <translation>Campo</translation>
    </message>
    <message>
      <source>Fields</source>
      <translation>Campos</translation>
    </message>
    <message>
      <source>Figure</source>
      <translation>Figura</translation>
    </message>
    <message>
      <source>Figures: %1</source>
      <translation>Figuras: %1</translation>
    </message>
    <message>
      <source>Finding a fact that is in view</source>
      <translation>Encontrar un dato que está a la vista</translation>
    </message>
    <message>
      <source>Finding neighbours</source>
      <translation>Buscando vecinos</translation>
    </message>
    <message>
      <source>Finding principal components</source>
      <translation>Hallando componentes principales</translation>
    </message>
    <message>
      <source>Finding what is really needed</source>
      <translation>Buscando lo que de verdad hace falta</translation>
    </message>
    <message>
      <source>Fine-tunes a real model on near and far tasks, and tests it in context on the target (Tables 1 and 2).</source>
      <translation>Ajusta un modelo real con tareas cercanas y lejanas, y lo prueba en contexto con el objetivo (tablas 1 y 2).</translation>
    </message>
    <message>
      <source>Fine-tunes on similar and dissimilar tasks, and tests in context on the target (Table 1).</source>
      <translation>Hace ajuste fino con tareas similares y distintas, y evalúa en contexto con el objetivo (tabla 1).</translation>
    </message>
    <message>
      <source>Fine-tuning and testing</source>
      <translation>Ajuste fino y prueba</translation>
    </message>
    <message>
      <source>Fine-tuning on %1</source>
      <translation>Ajuste fino con %1</translation>
    </message>
    <message>
      <source>Fine-tuning rate</source>
      <translation>Tasa de ajuste fino</translation>
    </message>
    <message>
      <source>Fine-tuning: a little more training afterwards, on chosen data. It changes the weights, which in-context learning never does.</source>
      <translation>Ajuste fino: un poco más de entrenamiento después, con datos elegidos. Cambia los pesos, cosa que el aprendizaje en contexto nunca hace.</translation>
    </message>
    <message>
      <source>First find out whether that source favours the right concept. If it favours a rival, more of it moves the run to the right, deeper into failure. Add data from varied sources, whose errors cancel, or put more examples into the prompt.</source>
      <translation>Averigua primero si esa fuente favorece el concepto correcto. Si favorece a un rival, más datos llevan la ejecución a la derecha, donde falla aún más. Añade datos de fuentes variadas, cuyos errores se anulan, o pon más ejemplos en el prompt.</translation>
    </message>
    <message>
      <source>Fits the position weights by gradient descent, to see whether they rise as Assumption 2 has it.</source>
      <translation>Ajusta los pesos de posición por descenso de gradiente, para ver si crecen como dice el supuesto 2.</translation>
    </message>
    <message>
      <source>Fitted</source>
      <translation>Ajustados</translation>
    </message>
    <message>
      <source>Fitted line</source>
      <translation>Recta ajustada</translation>
    </message>
    <message>
      <source>Fitting least squares</source>
      <translation>Ajustando mínimos cuadrados</translation>
    </message>
    <message>
      <source>Floor</source>
      <translation>Piso</translation>
    </message>
    <message>
      <source>Follows one prediction from words to scores, and compares stacked with linear prompts (§2.3, App. F).</source>
      <translation>Sigue una predicción de las palabras a las puntuaciones y compara los prompts apilados con los lineales (§2.3, ap. F).</translation>
    </message>
    <message>
      <source>For %3 it goes from %1 to %2, but the bands at the two ends overlap.</source>
      <translation>Para %3 pasa de %1 a %2, pero las bandas de los dos extremos se solapan.</translation>
    </message>
    <message>
      <source>For each head, layer by layer, this lists its mean attention to the previous symbol.</source>
      <translation>Para cada cabeza, capa por capa, lista su atención media al símbolo anterior.</translation>
    </message>
    <message>
      <source>For each head, layer by layer, this lists the query's attention on each example, and last on itself.</source>
      <translation>Para cada cabeza, capa por capa, lista la atención de la consulta a cada ejemplo y, al final, a sí misma.</translation>
    </message>
    <message>
      <source>For each layer, this lists each head's mean attention to the token after the previous copy, on random tokens given twice. No head is silenced for it.</source>
      <translation>Para cada capa, lista la atención media de cada cabeza al token que sigue a la copia anterior, con tokens aleatorios dados dos veces. No se silencia ninguna cabeza para medirla.</translation>
    </message>
    <message>
      <source>For each mix, such as none or 1Sim, this holds the share of prompts that get the target topic, as the mean over transfer_seeds. A mix of more tasks than there are is null.</source>
      <translation>Contiene, para cada mezcla, como none o 1Sim, la fracción de prompts que reciben el tema objetivo, como media sobre transfer_seeds. Una mezcla con más tareas de las que hay es null.</translation>
    </message>
    <message>
      <source>For each mix, such as none or 1Sim, this holds the share of the target's test rows that are answered rightly, as the mean over the draws. A mix of more tasks than there are is null.</source>
      <translation>Contiene, para cada mezcla, como none o 1Sim, la fracción de filas de prueba del objetivo que se aciertan, como media de los muestreos. Una mezcla con más tareas de las que hay es null.</translation>
    </message>
    <message>
      <source>For each mix, this holds its accuracy less that of always answering with the commonest label, paired by row. It is null where the accuracy is.</source>
      <translation>Para cada mezcla, contiene su exactitud menos la de responder siempre con la etiqueta más común, emparejada por fila. Es nula donde lo es la exactitud.</translation>
    </message>
    <message>
      <source>For each mix, this holds the mean F1 of the labels that occur in the test rows. It is null where the accuracy is.</source>
      <translation>Contiene, para cada mezcla, el F1 medio de las etiquetas presentes en las filas de prueba. Es null donde la exactitud lo es.</translation>
    </message>
    <message>
      <source>For each mix, this lists the names of its tasks. It is null where the accuracy is.</source>
      <translation>Da, para cada mezcla, los nombres de sus tareas. Es null donde la exactitud lo es.</translation>
    </message>
    <message>
      <source>For each of other_models, this lists a record of its accuracy, best_length and fall, with their intervals. Its less_harm is the first model's fall less its own, paired by list.</source>
      <translation>Para cada modelo de other_models, lista un registro con su accuracy, best_length y fall, y sus intervalos. Su less_harm es el fall del primer modelo menos el suyo, emparejado por lista.</translation>
    </message>
    <message>
      <source>For each of the paper's comparisons that was run, such as 1Sim-1Diff, this holds the first mix's accuracy less the second's.</source>
      <translation>Contiene, para cada comparación del artículo que se ejecutó, como 1Sim-1Diff, la exactitud de la primera mezcla menos la de la segunda.</translation>
    </message>
    <message>
      <source>For each size, this lists that loss of induction, as a mean over the seeds.</source>
      <translation>Para cada tamaño, lista esa pérdida de induction, como media de las semillas.</translation>
    </message>
    <message>
      <source>For each task of the pair, this lists the share of the test rows for which the model's likeliest tokens spell that task's answer, with no example.</source>
      <translation>Para cada tarea del par, lista la proporción de filas de prueba en las que los tokens más probables del modelo forman la respuesta de esa tarea, sin ejemplos.</translation>
    </message>
    <message>
      <source>For each task, this lists that loss at the start and after each quarter of the steps.</source>
      <translation>Para cada tarea, lista esa pérdida al inicio y tras cada cuarto de los pasos.</translation>
    </message>
    <message>
      <source>For each task, this lists the least Euclidean distance from its tokens to the target's, in the first learning.</source>
      <translation>Da, para cada tarea, la menor distancia euclídea entre sus tokens y los del objetivo, en el primer aprendizaje.</translation>
    </message>
    <message>
      <source>For each topic from 0, this lists the share of queries that get it after the context examples.</source>
      <translation>Da, para cada tema desde el 0, la fracción de consultas que lo reciben tras los ejemplos de contexto.</translation>
    </message>
    <message>
      <source>For each topic from 0, this lists the share of queries that get it without context.</source>
      <translation>Da, para cada tema desde el 0, la fracción de consultas que lo reciben sin contexto.</translation>
    </message>
    <message>
      <source>For it: a single head learns to give the query the most. Against it: the examples get about equal weights, not rising ones, and two heads need no compromise at all.</source>
      <translation>A favor: una sola cabeza aprende a dar más a la consulta. En contra: los ejemplos reciben pesos casi iguales, no crecientes, y dos cabezas no necesitan ningún compromiso.</translation>
    </message>
    <message>
      <source>Form of the labels</source>
      <translation>Forma de las etiquetas</translation>
    </message>
    <message>
      <source>Found by name</source>
      <translation>Se busca por el nombre</translation>
    </message>
    <message>
      <source>France</source>
      <translation>Francia</translation>
    </message>
    <message>
      <source>From %1 chains on, it is clearly nearer to Bayes than to counting, on chains that it never saw.</source>
      <translation>A partir de %1 cadenas, queda claramente más cerca de Bayes que de contar, en cadenas que nunca vio.</translation>
    </message>
    <message>
      <source>From a sequence's mean column $x$, guess each masked word $u$.</source>
      <translation>Con la columna media $x$ de una secuencia, adivinar cada palabra enmascarada $u$.</translation>
    </message>
    <message>
      <source>From memorising to learning in context</source>
      <translation>De memorizar a aprender en contexto</translation>
    </message>
    <message>
      <source>From the nearest to the farthest: %1.</source>
      <translation>De la más cercana a la más lejana: %1.</translation>
    </message>
    <message>
      <source>From the toy to a real model</source>
      <translation>Del juguete a un modelo real</translation>
    </message>
    <message>
      <source>From this size on, the transformer is clearly nearer to Bayes than to counting on new chains. It is null if it never is.</source>
      <translation>A partir de este tamaño, el transformer queda claramente más cerca de Bayes que de contar en cadenas nuevas. Es null si nunca ocurre.</translation>
    </message>
    <message>
      <source>Fuji</source>
      <translation>Fuji</translation>
    </message>
    <message>
      <source>Further notices will be in notices.txt.</source>
      <translation>Los demás avisos estarán en notices.txt.</translation>
    </message>
    <message>
      <source>GPT-2 reads only “Japan:”, and the bars show what it expects next. Asked like this about 20 countries, it names the capital [[accuracy_alone.0%]] of the time.</source>
      <translation>GPT-2 lee solo «Japan:», y las barras muestran lo que espera a continuación. Preguntado así por 20 países, nombra la capital el [[accuracy_alone.0%]] de las veces.</translation>
    </message>
    <message>
      <source>GPT-2: the paper's Table 1</source>
      <translation>GPT-2: tabla 1 del artículo</translation>
    </message>
    <message>
      <source>GPT-2: the paper's Table 2</source>
      <translation>GPT-2: tabla 2 del artículo</translation>
    </message>
    <message>
      <source>Gain</source>
      <translation>Ganancia</translation>
    </message>
    <message>
      <source>Gain over a constant answer</source>
      <translation>Ganancia sobre una respuesta constante</translation>
    </message>
    <message>
      <source>Gain over the other run</source>
      <translation>Ganancia sobre la otra ejecución</translation>
    </message>
    <message>
      <source>Ganges</source>
      <translation>Ganges</translation>
    </message>
    <message>
      <source>Gap</source>
      <translation>Brecha</translation>
    </message>
    <message>
      <source>Geometric</source>
      <translation>Geométrica</translation>
    </message>
    <message>
      <source>Germany</source>
      <translation>Alemania</translation>
    </message>
    <message>
      <source>Give --shard or --slurm, not both: Slurm runs the shards itself.</source>
      <translation>Usa --shard o --slurm, no ambos: Slurm ya ejecuta los fragmentos.</translation>
    </message>
    <message>
      <source>Give a labels file, or clear label_column.</source>
      <translation>Indica un archivo de etiquetas o vacía label_column.</translation>
    </message>
    <message>
      <source>Give concept_file or concept_table, not both.</source>
      <translation>Da concept_file o concept_table, no ambos.</translation>
    </message>
    <message>
      <source>Give each class one line, with a number of its own and then its name.</source>
      <translation>Da a cada clase una línea, con un número propio y luego su nombre.</translation>
    </message>
    <message>
      <source>Give “%1” at least one value.</source>
      <translation>Da al menos un valor a «%1».</translation>
    </message>
    <message>
      <source>Glossary</source>
      <translation>Glosario</translation>
    </message>
    <message>
      <source>Gradient clip</source>
      <translation>Recorte del gradiente</translation>
    </message>
    <message>
      <source>Greece</source>
      <translation>Grecia</translation>
    </message>
    <message>
      <source>Groups</source>
      <translation>Grupos</translation>
    </message>
    <message>
      <source>Guaranteed</source>
      <translation>Garantizado</translation>
    </message>
    <message>
      <source>Guessing masked words teaches the model one habit: to copy the topics and classes around it. A prompt can use only such habits as the corpus rewarded. More training, or freer attention, cannot beat the randomness of the language.</source>
      <translation>Adivinar palabras enmascaradas enseña al modelo un solo hábito: copiar los temas y las clases de alrededor. Un prompt solo puede usar los hábitos que el corpus premió. Ni más entrenamiento ni una atención más libre vencen el azar del lenguaje.</translation>
    </message>
    <message>
      <source>Halfway</source>
      <translation>A mitad</translation>
    </message>
    <message>
      <source>Halve it</source>
      <translation>La mitad</translation>
    </message>
    <message>
      <source>Hans</source>
      <translation>Hans</translation>
    </message>
    <message>
      <source>Hardly ever</source>
      <translation>Casi nunca</translation>
    </message>
    <message>
      <source>Harm of the longest context</source>
      <translation>Daño del contexto más largo</translation>
    </message>
    <message>
      <source>Head</source>
      <translation>Cabeza</translation>
    </message>
    <message>
      <source>Head %2</source>
      <translation>Cabeza %2</translation>
    </message>
    <message>
      <source>Head and layer: a head is one choice of which earlier words to read. A layer has several side by side, and reads what the layers before it have written.</source>
      <translation>Cabeza y capa: una cabeza es una elección de qué palabras anteriores leer. Una capa tiene varias en paralelo, y lee lo que han escrito las capas previas.</translation>
    </message>
    <message>
      <source>Heads</source>
      <translation>Cabezas</translation>
    </message>
    <message>
      <source>Hear all heads</source>
      <translation>Oír todas</translation>
    </message>
    <message>
      <source>Held-out loss after pre-training</source>
      <translation>Pérdida de prueba tras preentrenar</translation>
    </message>
    <message>
      <source>Here</source>
      <translation>Aquí</translation>
    </message>
    <message>
      <source>Here is the trained table of votes again, with a block for the topics and a block for the classes. Suppose once more that no topic stands out in a sequence, though it still keeps to one country.</source>
      <translation>Aquí está otra vez la tabla de votos entrenada, con un bloque para los temas y otro para las clases. Supón de nuevo que ningún tema destaca en una secuencia, aunque esta sigue fiel a un país.</translation>
    </message>
    <message>
      <source>Here the order of the symbols tells little.</source>
      <translation>Aquí el orden de los símbolos dice poco.</translation>
    </message>
    <message>
      <source>Here the two differ. The first token gets [[first_token_attention%]], as a resting place for heads that have nothing to read, and the toy has no such place. Later examples do get more than earlier ones, but the early ones keep more than in the toy.</source>
      <translation>Aquí difieren. El primer token recibe el [[first_token_attention%]], como lugar de reposo de las cabezas que no tienen nada que leer, y el juguete no tiene tal lugar. Los ejemplos posteriores sí reciben más que los anteriores, pero los primeros conservan más que en el juguete.</translation>
    </message>
    <message>
      <source>Hidden</source>
      <translation>Oculto</translation>
    </message>
    <message>
      <source>Hidden state: the list of numbers that a network makes of an input on the way to its answer.</source>
      <translation>Estado oculto: la lista de números en que una red convierte una entrada de camino a su respuesta.</translation>
    </message>
    <message>
      <source>Hidden states</source>
      <translation>Estados ocultos</translation>
    </message>
    <message>
      <source>Hidden states as the context grows</source>
      <translation>Estados ocultos al crecer el contexto</translation>
    </message>
    <message>
      <source>Hidden width</source>
      <translation>Ancho oculto</translation>
    </message>
    <message>
      <source>Himalaya</source>
      <translation>Himalaya</translation>
    </message>
    <message>
      <source>Hotel reviews lie [[distance.0.3]] from the target, and news topics [[distance.0.4]]. Learning the target twice gives [[distance_by_chance]], so read smaller gaps as chance. The reviews also share their label words, which is part of what the tokens learn.</source>
      <translation>Las reseñas de hoteles distan [[distance.0.3]] del objetivo, y los temas de noticias, [[distance.0.4]]. Aprender el objetivo dos veces da [[distance_by_chance]], así que toma las brechas menores como azar. Las reseñas también comparten las palabras de sus etiquetas, que son parte de lo que aprenden los tokens.</translation>
    </message>
    <message>
      <source>How a training sequence gets its topics: mostly from one key topic, or evenly from a few.</source>
      <translation>Cómo recibe sus temas una secuencia de entrenamiento: sobre todo de un tema clave, o por igual de unos pocos.</translation>
    </message>
    <message>
      <source>How attention changes from the first example to the query.</source>
      <translation>Cómo cambia la atención desde el primer ejemplo hasta la consulta.</translation>
    </message>
    <message>
      <source>How close do the runs end?</source>
      <translation>¿Cuánto difieren al final?</translation>
    </message>
    <message>
      <source>How does the entropy change as the context grows?</source>
      <translation>¿Cómo cambia la entropía al crecer el contexto?</translation>
    </message>
    <message>
      <source>How far back</source>
      <translation>Cuánto atrás</translation>
    </message>
    <message>
      <source>How far each Adam step moves a weight.</source>
      <translation>Cuánto mueve un peso cada paso de Adam.</translation>
    </message>
    <message>
      <source>How far each step moves a weight, at the peak of the schedule.</source>
      <translation>Cuánto mueve cada paso un peso, en el pico del calendario.</translation>
    </message>
    <message>
      <source>How have the two heads shared the work?</source>
      <translation>¿Cómo se han repartido el trabajo las dos cabezas?</translation>
    </message>
    <message>
      <source>How is this model's failure like that, and what would mend it?</source>
      <translation>¿En qué se parece a eso el fallo de este modelo, y qué lo arreglaría?</translation>
    </message>
    <message>
      <source>How it works</source>
      <translation>Cómo funciona</translation>
    </message>
    <message>
      <source>How long should the context be?</source>
      <translation>¿Cuánto contexto conviene?</translation>
    </message>
    <message>
      <source>How many Adam steps each set of concept tokens takes.</source>
      <translation>Cuántos pasos de Adam da cada conjunto de tokens de concepto.</translation>
    </message>
    <message>
      <source>How many Adam steps each task's concept tokens take.</source>
      <translation>Cuántos pasos de Adam dan los tokens de concepto de cada tarea.</translation>
    </message>
    <message>
      <source>How many Adam steps fit the position weights, when you ask the lab to learn them.</source>
      <translation>Cuántos pasos de Adam ajustan los pesos de posición cuando pides al laboratorio que los aprenda.</translation>
    </message>
    <message>
      <source>How many Adam steps training takes.</source>
      <translation>Cuántos pasos de Adam dura el entrenamiento.</translation>
    </message>
    <message>
      <source>How many AdamW steps each mix of tasks gets. The steps for concept tokens and for pre-training follow it, until they are set.</source>
      <translation>Cuántos pasos de AdamW recibe cada mezcla de tareas. Los pasos de los tokens de concepto y del preentrenamiento siguen este valor hasta que se fijan.</translation>
    </message>
    <message>
      <source>How many AdamW steps each network takes.</source>
      <translation>Cuántos pasos de AdamW da cada red.</translation>
    </message>
    <message>
      <source>How many AdamW steps each small GPT takes.</source>
      <translation>Cuántos pasos de AdamW da cada GPT pequeño.</translation>
    </message>
    <message>
      <source>How many AdamW steps the transformer takes, each on fresh sequences.</source>
      <translation>Cuántos pasos de AdamW da el transformer, cada uno con secuencias nuevas.</translation>
    </message>
    <message>
      <source>How many attention heads each layer has. The width is rounded up to a multiple of it.</source>
      <translation>Cuántas cabezas de atención tiene cada capa. El ancho se redondea hacia arriba a un múltiplo.</translation>
    </message>
    <message>
      <source>How many attention layers the transformer has.</source>
      <translation>Cuántas capas de atención tiene el transformer.</translation>
    </message>
    <message>
      <source>How many chains?</source>
      <translation>¿Cuántas cadenas?</translation>
    </message>
    <message>
      <source>How many classes each topic has. A word is one topic and one class.</source>
      <translation>Cuántas clases tiene cada tema. Una palabra es un tema y una clase.</translation>
    </message>
    <message>
      <source>How many concept tokens are learned for each task.</source>
      <translation>Cuántos tokens de concepto se aprenden para cada tarea.</translation>
    </message>
    <message>
      <source>How many equally likely words share each topic and class, in the corpus and the encoder.</source>
      <translation>Cuántas palabras equiprobables comparten cada tema y clase, en el corpus y en el codificador.</translation>
    </message>
    <message>
      <source>How many examples stand before the query, in the prompt and in Theorem 1.</source>
      <translation>Cuántos ejemplos preceden a la consulta, en el prompt y en el teorema 1.</translation>
    </message>
    <message>
      <source>How many examples the learner is trained on. In pre-training a GPT, they are bytes of the text.</source>
      <translation>Con cuántos ejemplos se entrena el aprendiz. Al preentrenar un GPT, son bytes del texto.</translation>
    </message>
    <message>
      <source>How many facts each list states. The one that is asked for is among them.</source>
      <translation>Cuántos datos enuncia cada lista. El que se pregunta está entre ellos.</translation>
    </message>
    <message>
      <source>How many hidden states are measured at each length. The entropy cannot exceed the logarithm of this.</source>
      <translation>Cuántos estados ocultos se miden en cada longitud. La entropía no puede superar el logaritmo de este número.</translation>
    </message>
    <message>
      <source>How many independent learners are trained at each length. More repeats give narrower bands.</source>
      <translation>Cuántos aprendices independientes se entrenan en cada longitud. Más repeticiones dan bandas más estrechas.</translation>
    </message>
    <message>
      <source>How many inputs the whole history has, whether the learner sees them or not.</source>
      <translation>Cuántas entradas tiene todo el historial, las vea o no el aprendiz.</translation>
    </message>
    <message>
      <source>How many numbers the encoder's embedding of a word has.</source>
      <translation>Cuántos números tiene el embedding de una palabra en el codificador.</translation>
    </message>
    <message>
      <source>How many numbers the transformer has for each word.</source>
      <translation>Cuántos números tiene el transformer para cada palabra.</translation>
    </message>
    <message>
      <source>How many of the last tokens the model may see. In pre-training they are bytes, and in retrieval facts.</source>
      <translation>Cuántos de los últimos tokens puede ver el modelo. En el preentrenamiento son bytes, y en la recuperación, datos.</translation>
    </message>
    <message>
      <source>How many of the task's test rows are drawn, if it has so many. 0 means all. The captions say how many were used.</source>
      <translation>Cuántas filas de prueba de la tarea se toman, si tiene tantas. 0 significa todas. Los pies de figura dicen cuántas se usaron.</translation>
    </message>
    <message>
      <source>How many parity rules there are. Each reaches further back than the one before.</source>
      <translation>Cuántas reglas de paridad hay. Cada una llega más atrás que la anterior.</translation>
    </message>
    <message>
      <source>How many places in the text are scored, or in retrieval how many lists of facts. They are the same at every length.</source>
      <translation>Cuántos lugares del texto se puntúan o, en la recuperación, cuántas listas de datos. Son los mismos en cada longitud.</translation>
    </message>
    <message>
      <source>How many pools and models are drawn for each size, for the intervals.</source>
      <translation>Cuántos repertorios y modelos se sortean para cada tamaño, para los intervalos.</translation>
    </message>
    <message>
      <source>How many prompts each training step learns from.</source>
      <translation>De cuántos prompts aprende cada paso de entrenamiento.</translation>
    </message>
    <message>
      <source>How many samples Theorem 1 asks for</source>
      <translation>Cuántas muestras pide el teorema 1</translation>
    </message>
    <message>
      <source>How many sequences each step learns from.</source>
      <translation>De cuántas secuencias aprende cada paso.</translation>
    </message>
    <message>
      <source>How many sequences of each task pre-training saw.</source>
      <translation>Cuántas secuencias de cada tarea se vieron en el preentrenamiento.</translation>
    </message>
    <message>
      <source>How many sequences the training set has. The dev set has as many again.</source>
      <translation>Cuántas secuencias tiene el conjunto de entrenamiento. El de validación tiene otras tantas.</translation>
    </message>
    <message>
      <source>How many solved examples go before the one that is learned, in each fine-tuning prompt.</source>
      <translation>Cuántos ejemplos resueltos preceden al que se aprende, en cada prompt de ajuste fino.</translation>
    </message>
    <message>
      <source>How many solved examples of the task go before each query.</source>
      <translation>Cuántos ejemplos resueltos de la tarea preceden a cada consulta.</translation>
    </message>
    <message>
      <source>How many steps a sequence has.</source>
      <translation>Cuántos pasos tiene una secuencia.</translation>
    </message>
    <message>
      <source>How many symbols a chain moves among.</source>
      <translation>Entre cuántos símbolos se mueve una cadena.</translation>
    </message>
    <message>
      <source>How many tasks the model was pre-trained on.</source>
      <translation>Con cuántas tareas se preentrenó el modelo.</translation>
    </message>
    <message>
      <source>How many times each share is sampled. More trials give narrower intervals.</source>
      <translation>Cuántas veces se muestrea cada fracción. Más ensayos dan intervalos más estrechos.</translation>
    </message>
    <message>
      <source>How many times the demonstrations are drawn. Scores are the mean over the draws.</source>
      <translation>Cuántas veces se muestrean las demostraciones. Las puntuaciones son la media de los muestreos.</translation>
    </message>
    <message>
      <source>How many times the tasks are ranked and the model is fine-tuned afresh, for the intervals of Table 1.</source>
      <translation>Cuántas veces se ordenan las tareas y se repite el ajuste fino desde el principio, para los intervalos de la tabla 1.</translation>
    </message>
    <message>
      <source>How many topics a word can be about. A guess is right once in T times.</source>
      <translation>De cuántos temas puede tratar una palabra. Al azar se acierta una de cada T veces.</translation>
    </message>
    <message>
      <source>How many topics an example's input draws from. 0 means all of them.</source>
      <translation>De cuántos temas se extrae la entrada de un ejemplo. 0 significa todos.</translation>
    </message>
    <message>
      <source>How many units each of the network's two hidden layers has.</source>
      <translation>Cuántas unidades tiene cada una de las dos capas ocultas de la red.</translation>
    </message>
    <message>
      <source>How many words a task's sequence has.</source>
      <translation>Cuántas palabras tiene una secuencia de una tarea.</translation>
    </message>
    <message>
      <source>How much each kind seen (a column) votes for each answer (a row).</source>
      <translation>Cuánto vota cada tipo visto (columna) por cada respuesta (fila).</translation>
    </message>
    <message>
      <source>How much more often is a real model right when its prompt holds solved examples?</source>
      <translation>¿Cuánto más acierta un modelo real cuando su prompt trae ejemplos resueltos?</translation>
    </message>
    <message>
      <source>How much of each task is the target concept, from 0 to 1. The list repeats if there are more tasks.</source>
      <translation>Qué parte de cada tarea es el concepto objetivo, de 0 a 1. La lista se repite si hay más tareas.</translation>
    </message>
    <message>
      <source>How near two states must be to count as alike. At 0 the lab chooses it, so that the longest length is halfway to its own ceiling.</source>
      <translation>A qué distancia deben estar dos estados para contar como iguales. Con 0 lo elige el laboratorio, de modo que la mayor longitud quede a la mitad de su propio techo.</translation>
    </message>
    <message>
      <source>How often will it find the right topic?</source>
      <translation>¿Con qué frecuencia dará con el tema correcto?</translation>
    </message>
    <message>
      <source>How often will it name that new concept?</source>
      <translation>¿Con qué frecuencia nombrará ese concepto nuevo?</translation>
    </message>
    <message>
      <source>How often will it win with a single example?</source>
      <translation>¿Cuántas veces ganará con un solo ejemplo?</translation>
    </message>
    <message>
      <source>How points are laid out in the plane. t-SNE keeps neighbours together; PCA keeps the largest spread.</source>
      <translation>Cómo se disponen los puntos en el plano. t-SNE mantiene juntos a los vecinos; PCA conserva la mayor dispersión.</translation>
    </message>
    <message>
      <source>How quickly the past stops mattering. A larger value makes the task more local. The simulated worlds take 0.05 to 10.</source>
      <translation>Con qué rapidez deja de importar el pasado. Un valor mayor hace la tarea más local. Los mundos simulados admiten de 0,05 a 10.</translation>
    </message>
    <message>
      <source>How slowly Adam's mean of the gradient forgets.</source>
      <translation>Con qué lentitud olvida la media del gradiente de Adam.</translation>
    </message>
    <message>
      <source>How slowly Adam's mean of the squared gradient forgets.</source>
      <translation>Con qué lentitud olvida la media del gradiente al cuadrado de Adam.</translation>
    </message>
    <message>
      <source>How strongly AdamW shrinks every weight.</source>
      <translation>Con qué fuerza encoge AdamW cada peso.</translation>
    </message>
    <message>
      <source>How strongly large weights are penalised in training.</source>
      <translation>Cuánto se penalizan los pesos grandes al entrenar.</translation>
    </message>
    <message>
      <source>How strongly the linear prompt favours examples whose input is like the query's. At 0 it ignores the inputs.</source>
      <translation>Cuánto favorece el prompt lineal los ejemplos de entrada parecida a la de la consulta. Con 0 ignora las entradas.</translation>
    </message>
    <message>
      <source>How the distance table measures: between the vectors, by their angle, or in the picture.</source>
      <translation>Cómo mide la tabla de distancias: entre los vectores, por su ángulo o en la imagen.</translation>
    </message>
    <message>
      <source>How the task was read</source>
      <translation>Cómo se leyó la tarea</translation>
    </message>
    <message>
      <source>How the task's file is laid out. Name it where the lab cannot tell.</source>
      <translation>Cómo está dispuesto el archivo de la tarea. Indícalo si el laboratorio no puede saberlo.</translation>
    </message>
    <message>
      <source>How the tasks were read</source>
      <translation>Cómo se leyeron las tareas</translation>
    </message>
    <message>
      <source>How will it then do on new chains?</source>
      <translation>¿Cómo le irá entonces en cadenas nuevas?</translation>
    </message>
    <message>
      <source>How will the loss follow the entropy?</source>
      <translation>¿Cómo seguirá la pérdida a la entropía?</translation>
    </message>
    <message>
      <source>How would you choose the three, and how would you check your choice?</source>
      <translation>¿Cómo elegirías los tres, y cómo comprobarías tu elección?</translation>
    </message>
    <message>
      <source>ICL_LAB_MEMORY must be a number of bytes, such as 4e9, not “%1”.</source>
      <translation>ICL_LAB_MEMORY debe ser un número de bytes, como 4e9, no «%1».</translation>
    </message>
    <message>
      <source>Ideal learner: a calculation that weighs all the evidence perfectly. It is the exact Bayesian posterior of Theorem 1, not the transformer. Its agreement is how often it picks the target.</source>
      <translation>Aprendiz ideal: un cálculo que sopesa a la perfección toda la evidencia. Es la posterior bayesiana exacta del Teorema 1, no el transformer. Sus aciertos dicen con qué frecuencia elige el objetivo.</translation>
    </message>
    <message>
      <source>If each doubled</source>
      <translation>Si cada uno se duplicara</translation>
    </message>
    <message>
      <source>If it is text, save it as UTF-8, or name its encoding, as in encoding=utf-16le.</source>
      <translation>Si es texto, guárdalo como UTF-8 o indica su codificación, como en encoding=utf-16le.</translation>
    </message>
    <message>
      <source>If “%1” is a class, set unlabelled=none.</source>
      <translation>Si «%1» es una clase, usa unlabelled=none.</translation>
    </message>
    <message>
      <source>In %1 of the %2 draws, every row gets the same answer.</source>
      <translation>En %1 de los %2 muestreos, todas las filas reciben la misma respuesta.</translation>
    </message>
    <message>
      <source>In %1 of the %2 orders tested, every row gets the same answer.</source>
      <translation>En %1 de los %2 órdenes probados, todas las filas reciben la misma respuesta.</translation>
    </message>
    <message>
      <source>In %1 words, each share matches its setting, within the noise.</source>
      <translation>En %1 palabras, cada fracción coincide con la fijada, dentro del ruido.</translation>
    </message>
    <message>
      <source>In %1 words, shares that miss their interval: %2 of %3. One in 20 will by chance.</source>
      <translation>En %1 palabras, fracciones fuera de su intervalo: %2 de %3. Por azar, una de cada 20.</translation>
    </message>
    <message>
      <source>In %2 of the %3 draws, some label has no demonstration: %1.</source>
      <translation>En %2 de los %3 muestreos, alguna etiqueta no tiene demostración: %1.</translation>
    </message>
    <message>
      <source>In 1,000 steps, the loss on fresh data (Dev) has fallen from 2 to [[loss_dev]]. That is still far from 0, the loss of a model that is never wrong.</source>
      <translation>En 1 000 pasos, la pérdida con datos nuevos (Val.) ha bajado de 2 a [[loss_dev]]. Sigue lejos de 0, la pérdida de un modelo que nunca falla.</translation>
    </message>
    <message>
      <source>In Theorem 1, an ideal learner chooses among the concepts that pre-training has made likely.</source>
      <translation>En el teorema 1, un aprendiz ideal elige entre los conceptos que el preentrenamiento hizo probables.</translation>
    </message>
    <message>
      <source>In accuracy, paired by test row. Another seed would fine-tune otherwise: sweep over seeds to see that.</source>
      <translation>En exactitud, emparejada por fila de prueba. Otra semilla daría otro ajuste fino: haz un barrido de semillas para verlo.</translation>
    </message>
    <message>
      <source>In how many orders each draw of demonstrations is tested.</source>
      <translation>En cuántos órdenes se prueba cada muestreo de demostraciones.</translation>
    </message>
    <message>
      <source>In nats. Row by row, it fell beyond the noise for %1 of the %2 tasks. It was still falling at the end for %3 of them.</source>
      <translation>En nats. Fila a fila, bajó más allá del ruido en %1 de las %2 tareas. Al final aún bajaba en %3 de ellas.</translation>
    </message>
    <message>
      <source>In some draws, every row gets the same answer under %1.</source>
      <translation>En algunos muestreos, todas las filas reciben la misma respuesta con %1.</translation>
    </message>
    <message>
      <source>In the key-topic corpus, the chance that a word has its sequence's key topic.</source>
      <translation>En el corpus de tema clave, la probabilidad de que una palabra tenga el tema clave de su secuencia.</translation>
    </message>
    <message>
      <source>In the lab file, %1 fits only one value of %2, so it is dropped.</source>
      <translation>En el archivo del laboratorio, %1 solo sirve para un valor de %2, así que se descarta.</translation>
    </message>
    <message>
      <source>In the other run: %1</source>
      <translation>En la otra ejecución: %1</translation>
    </message>
    <message>
      <source>In the subset corpus, how many topics a sequence draws from.</source>
      <translation>En el corpus de subconjunto, de cuántos temas se extrae una secuencia.</translation>
    </message>
    <message>
      <source>In the template, the brace of “%1” holds no field's name. Write %2, or double a brace that should stand as it is.</source>
      <translation>En la plantilla, la llave de «%1» no contiene el nombre de un campo. Escribe %2, o duplica la llave que deba quedar tal cual.</translation>
    </message>
    <message>
      <source>In the toy we set the attention $a_i$ by hand, so that it doubles from each example to the next. GPT-2 learned its own. It now reads six examples and a query.</source>
      <translation>En el juguete fijamos a mano la atención $a_i$, que se duplica de un ejemplo al siguiente. GPT-2 aprendió la suya. Ahora lee seis ejemplos y una consulta.</translation>
    </message>
    <message>
      <source>In this experiment, %1 must be %2, not %3.</source>
      <translation>En este experimento, %1 debe ser %2, no %3.</translation>
    </message>
    <message>
      <source>In this share of the trials, the exact posterior predicts the target topic.</source>
      <translation>En esta fracción de los ensayos, la posterior exacta predice el tema objetivo.</translation>
    </message>
    <message>
      <source>In this simpler world the answer is a weighted sum of past numbers, so every one is relevant. The learner has 40 training cases, too few to fit 64 inputs at all, and does best with only [[best_length]]. Even relevant context can hurt.</source>
      <translation>En este mundo más simple, la respuesta es una suma ponderada de números pasados, así que todos son relevantes. El aprendiz tiene 40 casos de entrenamiento, insuficientes para ajustar 64 entradas, y rinde mejor con solo [[best_length]]. Hasta el contexto relevante puede perjudicar.</translation>
    </message>
    <message>
      <source>In your own words: why does the example change the topic, but not the country?</source>
      <translation>Con tus palabras: ¿por qué el ejemplo cambia el tema, pero no el país?</translation>
    </message>
    <message>
      <source>In “%1”, a comma in a number is read as grouping thousands.</source>
      <translation>En «%1», la coma en un número se lee como separador de miles.</translation>
    </message>
    <message>
      <source>In “%1”, a comma in a number is read as the decimal mark.</source>
      <translation>En «%1», la coma en un número se lee como separador decimal.</translation>
    </message>
    <message>
      <source>In “%1”, it is not clear whether “%2” is part of the text. Name the fields that are, as in text_fields=%3.</source>
      <translation>En «%1», no está claro si «%2» forma parte del texto. Indica los campos que lo forman, como en text_fields=%3.</translation>
    </message>
    <message>
      <source>In “%1”, several fields could be the label: %2. Name one, as in label_field=%3.</source>
      <translation>En «%1», varios campos podrían ser la etiqueta: %2. Indica uno, como en label_field=%3.</translation>
    </message>
    <message>
      <source>In “%1”, the text is taken from %2, and the label from %3. text_fields and label_field name others.</source>
      <translation>En «%1», el texto se toma de %2, y la etiqueta de %3. Con text_fields y label_field se indican otros.</translation>
    </message>
    <message>
      <source>In-context learning (ICL): a model picks up what to do from a few solved examples in its input, with no further training. Shown “France: Paris, Japan: Tokyo, Peru:”, it answers “Lima”.</source>
      <translation>Aprendizaje en contexto (ICL): un modelo capta qué debe hacer a partir de unos pocos ejemplos resueltos en su entrada, sin más entrenamiento. Si lee «Francia: París, Japón: Tokio, Perú:», responde «Lima».</translation>
    </message>
    <message>
      <source>In-context learning: examples in the prompt teach a task, with no more training</source>
      <translation>Aprendizaje en contexto: los ejemplos del prompt enseñan una tarea, sin entrenar más</translation>
    </message>
    <message>
      <source>India</source>
      <translation>India</translation>
    </message>
    <message>
      <source>India wins the class by a mile. But nothing in the query says that a dish is wanted, so the topic goes to whichever happens to be commonest.</source>
      <translation>India gana la clase de lejos. Pero nada en la consulta indica que se pide un plato, así que gana el tema que por azar sea más frecuente.</translation>
    </message>
    <message>
      <source>Induction</source>
      <translation>Inducción</translation>
    </message>
    <message>
      <source>Induction heads</source>
      <translation>Cabezas de inducción</translation>
    </message>
    <message>
      <source>Induction score</source>
      <translation>Puntuación de inducción</translation>
    </message>
    <message>
      <source>Induction score by chance</source>
      <translation>Puntuación de inducción por azar</translation>
    </message>
    <message>
      <source>Initial spread</source>
      <translation>Dispersión inicial</translation>
    </message>
    <message>
      <source>Inside a network, each input becomes a hidden state: a point in space. Here are the states of a network that sees 2 bits. It had 64,000 training cases, enough even for 64 bits. Entropy is roughly the logarithm of how many clearly different states there are.</source>
      <translation>Dentro de una red, cada entrada se vuelve un estado oculto: un punto en el espacio. Estos son los estados de una red que ve 2 bits. Tuvo 64 000 casos de entrenamiento, bastantes hasta para 64 bits. La entropía es, más o menos, el logaritmo de cuántos estados distintos hay.</translation>
    </message>
    <message>
      <source>Instruction</source>
      <translation>Instrucción</translation>
    </message>
    <message>
      <source>Intercept</source>
      <translation>Ordenada en el origen</translation>
    </message>
    <message>
      <source>Interrupted.</source>
      <translation>Interrumpido.</translation>
    </message>
    <message>
      <source>Interval: %1 to %2</source>
      <translation>Intervalo: de %1 a %2</translation>
    </message>
    <message>
      <source>Intrinsic entropy</source>
      <translation>Entropía intrínseca</translation>
    </message>
    <message>
      <source>Intrinsic entropy counts how many cases a network's hidden states tell apart. It rises with the context, and the loss falls nearly in step with it. An estimate from a finite sample has a ceiling, which can look like a limit of the model.</source>
      <translation>La entropía intrínseca cuenta cuántos casos distinguen los estados ocultos de una red. Sube con el contexto, y la pérdida baja casi al mismo ritmo. Una estimación con una muestra finita tiene un techo, que puede parecer un límite del modelo.</translation>
    </message>
    <message>
      <source>Intrinsic entropy: roughly the logarithm of how many clearly different hidden states a network has. States nearer than the bandwidth count as one.</source>
      <translation>Entropía intrínseca: aproximadamente, el logaritmo de cuántos estados ocultos claramente distintos tiene una red. Los que distan menos que el ancho de banda cuentan como uno.</translation>
    </message>
    <message>
      <source>Is more context always better? It reveals more, but it is also harder to learn from.</source>
      <translation>¿Más contexto es siempre mejor? Revela más, pero también cuesta más aprender de él.</translation>
    </message>
    <message>
      <source>Is one prompt really better than another? Make this the other run, and then change a control.</source>
      <translation>¿Es un prompt de verdad mejor que otro? Haz de esta la otra ejecución y cambia luego un control.</translation>
    </message>
    <message>
      <source>It cannot hold a lesson of your own, so send its file too.</source>
      <translation>No puede contener una lección propia, así que envía también su archivo.</translation>
    </message>
    <message>
      <source>It cannot hold this figure's panels, so send a lab file too.</source>
      <translation>No puede contener los paneles de esta figura, así que envía también un archivo de laboratorio.</translation>
    </message>
    <message>
      <source>It changes nothing</source>
      <translation>No cambia nada</translation>
    </message>
    <message>
      <source>It closes</source>
      <translation>Se cierra</translation>
    </message>
    <message>
      <source>It does harm</source>
      <translation>Perjudica</translation>
    </message>
    <message>
      <source>It expects “%1” next.</source>
      <translation>Espera «%1» a continuación.</translation>
    </message>
    <message>
      <source>It falls</source>
      <translation>Baja</translation>
    </message>
    <message>
      <source>It falls from %1 to %2 nats, at bandwidth %3.</source>
      <translation>Baja de %1 a %2 nats, con ancho de banda %3.</translation>
    </message>
    <message>
      <source>It falls, nearly in a straight line</source>
      <translation>Baja, casi en línea recta</translation>
    </message>
    <message>
      <source>It falls: the network grows more certain of its answer</source>
      <translation>Baja: la red está más segura de su respuesta</translation>
    </message>
    <message>
      <source>It gets [[loss_fresh]], where a blind guess gets 1.79, but [[loss_seen]] on its own four. It has memorised them, and takes every new chain for one of them.</source>
      <translation>Logra [[loss_fresh]], cuando adivinar a ciegas da 1,79, pero [[loss_seen]] en sus cuatro. Las ha memorizado, y toma cada cadena nueva por una de ellas.</translation>
    </message>
    <message>
      <source>It gives the query [[weights.0.7]], and each example about [[weights.0.3]]. As the paper assumes, the query gets the most. It is the compromise of one head that has two jobs.</source>
      <translation>Da a la consulta [[weights.0.7]], y a cada ejemplo cerca de [[weights.0.3]]. Como supone el artículo, la consulta recibe más. Es el compromiso de una cabeza que tiene dos trabajos.</translation>
    </message>
    <message>
      <source>It goes from %1 to %2 nats, at $b$ = %3.</source>
      <translation>Va de %1 a %2 nats, con $b$ = %3.</translation>
    </message>
    <message>
      <source>It goes from %1 to %2 nats, in a single repeat.</source>
      <translation>Va de %1 a %2 nats, en una sola repetición.</translation>
    </message>
    <message>
      <source>It goes from %1 to %2 nats: within the noise.</source>
      <translation>Va de %1 a %2 nats: dentro del ruido.</translation>
    </message>
    <message>
      <source>It goes from %1 to %2: within the noise.</source>
      <translation>Va del %1 al %2: dentro del ruido.</translation>
    </message>
    <message>
      <source>It grows several times</source>
      <translation>Se multiplica</translation>
    </message>
    <message>
      <source>It hardly moves</source>
      <translation>Apenas se mueve</translation>
    </message>
    <message>
      <source>It has learned the topic, but no head reads the query's class. Try more steps.</source>
      <translation>Ha aprendido el tema, pero ninguna cabeza lee la clase de la consulta. Prueba con más pasos.</translation>
    </message>
    <message>
      <source>It has memorised its pool, and that misleads it on new chains.</source>
      <translation>Ha memorizado su repertorio, y eso lo engaña en cadenas nuevas.</translation>
    </message>
    <message>
      <source>It has not learned the rule. Try more chains or more steps.</source>
      <translation>No ha aprendido la regla. Prueba con más cadenas o más pasos.</translation>
    </message>
    <message>
      <source>It has not learned the rule. Try more steps, more width or another rate.</source>
      <translation>No ha aprendido la regla. Prueba con más pasos, más ancho u otra tasa.</translation>
    </message>
    <message>
      <source>It has not learned the topic, but even Bayes gains almost nothing from it here.</source>
      <translation>No ha aprendido el tema, pero aquí ni Bayes gana casi nada con él.</translation>
    </message>
    <message>
      <source>It has not learned the topic. Try more steps, more width or another rate.</source>
      <translation>No ha aprendido el tema. Prueba con más pasos, más ancho u otra tasa.</translation>
    </message>
    <message>
      <source>It has not learned the topic: every head reads the query, where the class is easier.</source>
      <translation>No ha aprendido el tema: todas las cabezas leen la consulta, donde la clase es más fácil.</translation>
    </message>
    <message>
      <source>It has two heads. Each chooses for itself which earlier words to read. The right word needs the examples' topic and the query's country.</source>
      <translation>Tiene dos cabezas. Cada una elige qué palabras anteriores leer. La palabra correcta necesita el tema de los ejemplos y el país de la consulta.</translation>
    </message>
    <message>
      <source>It helps, but less than a near task does</source>
      <translation>Ayuda, pero menos que una tarea cercana</translation>
    </message>
    <message>
      <source>It is %1 at both ends: no trend shows.</source>
      <translation>Es %1 en ambos extremos: sin tendencia.</translation>
    </message>
    <message>
      <source>It is %1 nats, at bandwidth %3.</source>
      <translation>Es de %1 nats, con ancho de banda %3.</translation>
    </message>
    <message>
      <source>It is absent with %1.</source>
      <translation>Falta con %1.</translation>
    </message>
    <message>
      <source>It is in panel (%1), on the Figure page.</source>
      <translation>Está en el panel (%1), en la página Figura.</translation>
    </message>
    <message>
      <source>It is nearly always wrong</source>
      <translation>Falla casi siempre</translation>
    </message>
    <message>
      <source>It is not clear which field of “%1” is the label. Name it with label_field. The fields are: %2.</source>
      <translation>No está claro qué campo de «%1» es la etiqueta. Indícalo con label_field. Los campos son: %2.</translation>
    </message>
    <message>
      <source>It is not clear which fields of “%1” are the text. Name them with text_fields. The fields are: %2.</source>
      <translation>No está claro qué campos de «%1» son el texto. Indícalos con text_fields. Los campos son: %2.</translation>
    </message>
    <message>
      <source>It is right about half the time</source>
      <translation>Acierta cerca de la mitad</translation>
    </message>
    <message>
      <source>It is still [[loss_dev]]. The dotted floor, at [[loss_floor]], is the loss of a reader who knows each sequence's key topic and country. Each masked word is partly random, and no amount of training can predict that part.</source>
      <translation>Sigue en [[loss_dev]]. El piso punteado, en [[loss_floor]], es la pérdida de un lector que conoce el tema clave y el país de cada secuencia. Cada palabra enmascarada es en parte aleatoria, y ningún entrenamiento puede predecir esa parte.</translation>
    </message>
    <message>
      <source>It is topic %1 and class %2, but the model sees only a mask.</source>
      <translation>Es tema %1 y clase %2, pero el modelo solo ve una máscara.</translation>
    </message>
    <message>
      <source>It leaves out %1, since a link names no file or model.</source>
      <translation>Omite %1, porque un enlace no nombra archivos ni modelos.</translation>
    </message>
    <message>
      <source>It moves from %1 to %2 in this world.</source>
      <translation>En este mundo pasa de %1 a %2.</translation>
    </message>
    <message>
      <source>It moves from %1 to %2, as claimed.</source>
      <translation>Pasa de %1 a %2, como se afirma.</translation>
    </message>
    <message>
      <source>It moves from %1 to %2, in a single repeat.</source>
      <translation>Pasa de %1 a %2, en una sola repetición.</translation>
    </message>
    <message>
      <source>It moves from %1 to %2: against the claim.</source>
      <translation>Pasa de %1 a %2: contra lo afirmado.</translation>
    </message>
    <message>
      <source>It moves from %1 to %2: within the noise.</source>
      <translation>Pasa de %1 a %2: dentro del ruido.</translation>
    </message>
    <message>
      <source>It multiplies the usual attention scores. A small one lets attention sharpen slowly.</source>
      <translation>Multiplica las puntuaciones de atención habituales. Una pequeña deja que la atención se afine despacio.</translation>
    </message>
    <message>
      <source>It names the right capital for [[accuracy.0%]] of the countries. One line cannot teach geography. The example picked the topic, capitals, and the query picked the class, Japan.</source>
      <translation>Nombra la capital correcta del [[accuracy.0%]] de los países. Una línea no puede enseñar geografía. El ejemplo eligió el tema, las capitales, y la consulta eligió la clase, Japón.</translation>
    </message>
    <message>
      <source>It needs %1 of disk.</source>
      <translation>Necesita %1 de disco.</translation>
    </message>
    <message>
      <source>It needs more. The class is now safe only above [[class_safe_weight]]. Masks vote for no country, so only half of the query's weight counts. It takes twice the example's weight just to draw level.</source>
      <translation>Necesita más. Ahora la clase solo está a salvo por encima de [[class_safe_weight]]. Las máscaras no votan por ningún país, así que solo cuenta la mitad del peso de la consulta. Hace falta el doble del peso del ejemplo solo para empatar.</translation>
    </message>
    <message>
      <source>It predicts %1 with %2, to which Bayes gives %3.</source>
      <translation>Predice %1 con %2, a lo que Bayes da %3.</translation>
    </message>
    <message>
      <source>It predicts “%1” (%2, %3), with %4.</source>
      <translation>Predice «%1» (%2, %3), con %4.</translation>
    </message>
    <message>
      <source>It predicts “%1”, not “%2”: both the topic and the class are wrong.</source>
      <translation>Predice «%1», no «%2»: falla tanto el tema como la clase.</translation>
    </message>
    <message>
      <source>It predicts “%1”, not “%2”: the class is right, but another topic has more votes.</source>
      <translation>Predice «%1», no «%2»: la clase es correcta, pero otro tema tiene más votos.</translation>
    </message>
    <message>
      <source>It predicts “%1”, not “%2”: the topic is right, but the class is not that of the query's first word.</source>
      <translation>Predice «%1», no «%2»: acierta el tema, pero la clase no es la de la primera palabra de la consulta.</translation>
    </message>
    <message>
      <source>It predicts “%1”, which is right, though no example told it the topic.</source>
      <translation>Predice «%1», y acierta, aunque ningún ejemplo le indicó el tema.</translation>
    </message>
    <message>
      <source>It predicts “%1”, which is right: the target topic, and the class of the query.</source>
      <translation>Predice «%1», y acierta: el tema objetivo y la clase de la consulta.</translation>
    </message>
    <message>
      <source>It predicts “%1”, which is right: the topic of the examples' answers (underlined), and the class of the query.</source>
      <translation>Predice «%1», y acierta: el tema de las respuestas de los ejemplos (subrayadas) y la clase de la consulta.</translation>
    </message>
    <message>
      <source>It resumes at %1.</source>
      <translation>Se reanuda en el %1.</translation>
    </message>
    <message>
      <source>It reverses</source>
      <translation>Se invierte</translation>
    </message>
    <message>
      <source>It rises from %1 to %2 nats, at bandwidth %3.</source>
      <translation>Sube de %1 a %2 nats, con ancho de banda %3.</translation>
    </message>
    <message>
      <source>It rises from [[entropy.0]] to [[entropy.5]] nats. With 2 bits, most inputs look the same to the network, and land on a few spots. With more, it keeps more of what it saw.</source>
      <translation>Sube de [[entropy.0]] a [[entropy.5]] nats. Con 2 bits, la red ve iguales casi todas las entradas, que caen en unos pocos puntos. Con más, conserva más de lo que vio.</translation>
    </message>
    <message>
      <source>It rises to [[repeat_loss]], while silencing five other heads gives [[repeat_loss_control]]. These induction heads are a second way to use a context, which the toy lacks.</source>
      <translation>Sube a [[repeat_loss]], mientras que silenciar otras cinco cabezas da [[repeat_loss_control]]. Estas cabezas de inducción son una segunda forma de usar un contexto, que el juguete no tiene.</translation>
    </message>
    <message>
      <source>It rises with it</source>
      <translation>Sube con ella</translation>
    </message>
    <message>
      <source>It rises: the network tells more cases apart</source>
      <translation>Sube: la red distingue más casos</translation>
    </message>
    <message>
      <source>It says French</source>
      <translation>Dice French</translation>
    </message>
    <message>
      <source>It shrinks to [[best_length]]. Far inputs now carry almost nothing, yet each costs as much to fit as before. The poster finds the same in real language models, and so does the lab: after the lesson, open the Real context page and choose Retrieval.</source>
      <translation>Baja a [[best_length]]. Las entradas lejanas ya casi no aportan nada, pero cada una cuesta tanto de ajustar como antes. El póster halla lo mismo en modelos de lenguaje reales, y el laboratorio también: tras la lección, abre la página Contexto real y elige Recuperación.</translation>
    </message>
    <message>
      <source>It starts from the Paper preset, with: %1.</source>
      <translation>Parte del preajuste Artículo, con: %1.</translation>
    </message>
    <message>
      <source>It starts from the Paper preset.</source>
      <translation>Parte del preajuste Artículo.</translation>
    </message>
    <message>
      <source>It stays</source>
      <translation>Persiste</translation>
    </message>
    <message>
      <source>It stays: the network keeps its size</source>
      <translation>No cambia: la red conserva su tamaño</translation>
    </message>
    <message>
      <source>It still says Tokyo</source>
      <translation>Sigue diciendo «Tokyo»</translation>
    </message>
    <message>
      <source>It switches to Japanese</source>
      <translation>Cambia a «Japanese»</translation>
    </message>
    <message>
      <source>It takes two: the first notes each symbol's predecessor, and the second looks for the places where that was the present symbol.</source>
      <translation>Hacen falta dos: la primera anota el predecesor de cada símbolo, y la segunda busca dónde fue el símbolo actual.</translation>
    </message>
    <message>
      <source>It then gets the class right %2 of the time, and the topic %1: least loss is not most answers right.</source>
      <translation>Así acierta la clase el %2 de las veces, y el tema el %1: menos pérdida no es más aciertos.</translation>
    </message>
    <message>
      <source>It too uses the context only to choose among what pre-training showed. With many chains, the cheapest way to fit them all is the general rule. The tab “How many chains?” finds where that turn lies.</source>
      <translation>También usa el contexto solo para elegir entre lo que mostró el preentrenamiento. Con muchas cadenas, lo más barato para ajustarlas todas es la regla general. La pestaña «¿Cuántas cadenas?» busca dónde está ese giro.</translation>
    </message>
    <message>
      <source>It will be about halfway there</source>
      <translation>Quedará a medio camino</translation>
    </message>
    <message>
      <source>It will be nearly as good</source>
      <translation>Será casi igual de bueno</translation>
    </message>
    <message>
      <source>It will stay at chance</source>
      <translation>Se quedará en el azar</translation>
    </message>
    <message>
      <source>Italy</source>
      <translation>Italia</translation>
    </message>
    <message>
      <source>Its loss jumps to [[loss.5]], no better than guessing. The 32 extra bits bring no news, only more patterns that fit its 2,000 training cases by chance. That cost is the red approximation loss. The total is lowest between $l$ = [[best_length_interval.0]] and [[best_length_interval.1]].</source>
      <translation>Su pérdida salta a [[loss.5]], como si adivinara. Los 32 bits extra no aportan nada, solo más patrones que encajan por azar con sus 2 000 casos de entrenamiento. Ese coste es la pérdida de aproximación (roja). El total es mínimo entre $l$ = [[best_length_interval.0]] y [[best_length_interval.1]].</translation>
    </message>
    <message>
      <source>Its own pool</source>
      <translation>Su repertorio</translation>
    </message>
    <message>
      <source>Its rows share no labels.</source>
      <translation>Sus filas no comparten etiquetas.</translation>
    </message>
    <message>
      <source>Its training</source>
      <translation>Su entrenamiento</translation>
    </message>
    <message>
      <source>JSON or JSON Lines</source>
      <translation>JSON o JSON Lines</translation>
    </message>
    <message>
      <source>Japan</source>
      <translation>Japón</translation>
    </message>
    <message>
      <source>João</source>
      <translation>João</translation>
    </message>
    <message>
      <source>KL divergence</source>
      <translation>Divergencia KL</translation>
    </message>
    <message>
      <source>KL divergence: how unlike two sets of chances are, such as two tasks' chances for each topic. It is 0 when they are the same.</source>
      <translation>Divergencia KL: cuánto difieren dos repartos de probabilidad, como los que dan dos tareas a los temas. Es 0 cuando son iguales.</translation>
    </message>
    <message>
      <source>KL to Bayes</source>
      <translation>KL a Bayes</translation>
    </message>
    <message>
      <source>KL without context</source>
      <translation>KL sin contexto</translation>
    </message>
    <message>
      <source>Kept from earlier runs: %1 of the work.</source>
      <translation>Se conserva de ejecuciones previas el %1 del trabajo.</translation>
    </message>
    <message>
      <source>Key topic</source>
      <translation>Tema clave</translation>
    </message>
    <message>
      <source>Key topic share</source>
      <translation>Fracción tema clave</translation>
    </message>
    <message>
      <source>Label</source>
      <translation>Etiqueta</translation>
    </message>
    <message>
      <source>Label field</source>
      <translation>Campo de etiqueta</translation>
    </message>
    <message>
      <source>Label words</source>
      <translation>Palabras de etiqueta</translation>
    </message>
    <message>
      <source>Label: %1</source>
      <translation>Etiqueta: %1</translation>
    </message>
    <message>
      <source>Labels</source>
      <translation>Etiquetas</translation>
    </message>
    <message>
      <source>Language and examples</source>
      <translation>Lengua y ejemplos</translation>
    </message>
    <message>
      <source>Layer</source>
      <translation>Capa</translation>
    </message>
    <message>
      <source>Layer %1, head %2</source>
      <translation>Capa %1, cabeza %2</translation>
    </message>
    <message>
      <source>Layers</source>
      <translation>Capas</translation>
    </message>
    <message>
      <source>Layout: %1</source>
      <translation>Disposición: %1</translation>
    </message>
    <message>
      <source>Lead to the target</source>
      <translation>Llevar al objetivo</translation>
    </message>
    <message>
      <source>Learn concept tokens for the new task and for each data set, and take the three nearest. Then test on the new task against no fine-tuning, and against three far sets. Here one near task gives [[accuracy.1Sim%]], and no fine-tuning [[accuracy.none%]].</source>
      <translation>Aprende tokens de concepto para la tarea nueva y para cada conjunto, y toma los tres más cercanos. Luego compara, en la tarea nueva, con no ajustar y con tres conjuntos lejanos. Aquí una tarea cercana da un [[accuracy.1Sim%]], y no ajustar, un [[accuracy.none%]].</translation>
    </message>
    <message>
      <source>Learn the weights</source>
      <translation>Aprender los pesos</translation>
    </message>
    <message>
      <source>Learned</source>
      <translation>Aprendida</translation>
    </message>
    <message>
      <source>Learned $W^V$</source>
      <translation>$W^V$ aprendida</translation>
    </message>
    <message>
      <source>Learned $a_i$</source>
      <translation>$a_i$ aprendidos</translation>
    </message>
    <message>
      <source>Learned attention</source>
      <translation>Atención aprendida</translation>
    </message>
    <message>
      <source>Learned distance</source>
      <translation>Distancia aprendida</translation>
    </message>
    <message>
      <source>Learned distance against true difference</source>
      <translation>Distancia aprendida y diferencia real</translation>
    </message>
    <message>
      <source>Learned weights</source>
      <translation>Pesos aprendidos</translation>
    </message>
    <message>
      <source>Learning</source>
      <translation>Aprendizaje</translation>
    </message>
    <message>
      <source>Learning concept tokens</source>
      <translation>Aprendiendo tokens de concepto</translation>
    </message>
    <message>
      <source>Learning from data</source>
      <translation>Aprender de los datos</translation>
    </message>
    <message>
      <source>Learning rate</source>
      <translation>Tasa de aprendizaje</translation>
    </message>
    <message>
      <source>Learning steps</source>
      <translation>Pasos de aprendizaje</translation>
    </message>
    <message>
      <source>Learning the target twice gives a distance of %1.</source>
      <translation>Aprender dos veces el objetivo da una distancia de %1.</translation>
    </message>
    <message>
      <source>Learning the weights</source>
      <translation>Aprendiendo los pesos</translation>
    </message>
    <message>
      <source>Learning the weights: %1</source>
      <translation>Aprendiendo los pesos: %1</translation>
    </message>
    <message>
      <source>Learning them again would move these a little.</source>
      <translation>Otro aprendizaje las movería un poco.</translation>
    </message>
    <message>
      <source>Learning them again, for the spread</source>
      <translation>Reaprendiendo para ver la dispersión</translation>
    </message>
    <message>
      <source>Learning to learn</source>
      <translation>Aprender a aprender</translation>
    </message>
    <message>
      <source>Learning within one new sequence</source>
      <translation>Aprender dentro de una secuencia nueva</translation>
    </message>
    <message>
      <source>Learns concept tokens for each task on a real model, and measures how far apart they lie (Fig. 4).</source>
      <translation>Aprende tokens de concepto para cada tarea en un modelo real, y mide a qué distancia quedan (fig. 4).</translation>
    </message>
    <message>
      <source>Learns concept tokens for each task, and compares their distances with the tasks' true KL divergence (Fig. 4).</source>
      <translation>Aprende tokens de concepto para cada tarea y compara sus distancias con la divergencia KL real de las tareas (fig. 4).</translation>
    </message>
    <message>
      <source>Least distance between groups</source>
      <translation>Distancia mínima entre grupos</translation>
    </message>
    <message>
      <source>Least distance between tasks</source>
      <translation>Distancia mínima entre tareas</translation>
    </message>
    <message>
      <source>Least squares needs more than $l$ + 1 examples. Raise $D$.</source>
      <translation>Los mínimos cuadrados necesitan más de $l$ + 1 ejemplos. Sube $D$.</translation>
    </message>
    <message>
      <source>Leave it guessing</source>
      <translation>Dejarlo adivinando</translation>
    </message>
    <message>
      <source>Left out for their length: %1.</source>
      <translation>Se omiten por su longitud: %1.</translation>
    </message>
    <message>
      <source>Left out: copies of test rows</source>
      <translation>Omitidas: copias de filas de prueba</translation>
    </message>
    <message>
      <source>Left out: no label</source>
      <translation>Omitidas: sin etiqueta</translation>
    </message>
    <message>
      <source>Left out: no single right option</source>
      <translation>Omitidas: sin una única opción correcta</translation>
    </message>
    <message>
      <source>Left to itself, how would a model share its attention? The paper assumes that later examples get more.</source>
      <translation>¿Cómo repartiría un modelo su atención por sí solo? El artículo supone que los últimos ejemplos reciben más.</translation>
    </message>
    <message>
      <source>Length pictured</source>
      <translation>Longitud mostrada</translation>
    </message>
    <message>
      <source>Lengths and training</source>
      <translation>Longitudes y entren.</translation>
    </message>
    <message>
      <source>Let us put one solved example before the query. It will come from Brazil, and its answer will be a Brazilian dish. The model is not trained again: it only has more words to count.</source>
      <translation>Pongamos un ejemplo resuelto antes de la consulta. Vendrá de Brasil, y su respuesta será un plato brasileño. El modelo no se vuelve a entrenar: solo tiene más palabras que contar.</translation>
    </message>
    <message>
      <source>Letter, from A</source>
      <translation>Letra, desde A</translation>
    </message>
    <message>
      <source>Level examples, and one jump to the query</source>
      <translation>Ejemplos iguales y un salto en la consulta</translation>
    </message>
    <message>
      <source>Like the target</source>
      <translation>Afines al objetivo</translation>
    </message>
    <message>
      <source>Line %1 of the demonstrations has no label. Write it as: text =&gt; label</source>
      <translation>La línea %1 de las demostraciones no tiene etiqueta. Escríbela así: text =&gt; label</translation>
    </message>
    <message>
      <source>Line %1 of your rows has another number of answers than the first. Give all lines one, or all two.</source>
      <translation>La línea %1 de tus filas tiene otro número de respuestas que la primera. Da una a todas las líneas, o dos a todas.</translation>
    </message>
    <message>
      <source>Line %1 of your rows needs a text and one or two answers. Write it as: France =&gt; Paris =&gt; French</source>
      <translation>La línea %1 de tus filas necesita un texto y una o dos respuestas. Escríbela así: France =&gt; Paris =&gt; French</translation>
    </message>
    <message>
      <source>Line %1 of “%2” has %3 in column %4, which would make a KL divergence infinite. Write a small number there, such as 0.001.</source>
      <translation>La línea %1 de «%2» tiene %3 en la columna %4, lo que haría infinita una divergencia KL. Escribe ahí un número pequeño, como 0.001.</translation>
    </message>
    <message>
      <source>Line %1 of “%2” has %3 values, and the other rows have %4. Mend that row or remove it.</source>
      <translation>La línea %1 de «%2» tiene %3 valores, y las demás filas tienen %4. Corrige esa fila o elimínala.</translation>
    </message>
    <message>
      <source>Line %1 of “%2” has a prior of %3 in column %4, which rules its concept out. Raise it, or remove the row.</source>
      <translation>La línea %1 de «%2» tiene una probabilidad a priori de %3 en la columna %4, lo que descarta su concepto. Súbela o quita la fila.</translation>
    </message>
    <message>
      <source>Line %1 of “%2” has “%3” in column %4, where a finite number (within ±1e100) must be. Mend that row or remove it; or, if that column holds labels, set label_column=%5.</source>
      <translation>La línea %1 de «%2» tiene «%3» en la columna %4, donde debe ir un número finito (dentro de ±1e100). Corrige esa fila o elimínala; o, si esa columna contiene etiquetas, usa label_column=%5.</translation>
    </message>
    <message>
      <source>Line %1 of “%2” has “%3” in column %4, where a positive number from 1e-50 to 1e50 must be.</source>
      <translation>La línea %1 de «%2» tiene «%3» en la columna %4, donde debe haber un número positivo de 1e-50 a 1e50.</translation>
    </message>
    <message>
      <source>Line %1 of “%2” is a title or a total, so it is left out.</source>
      <translation>La línea %1 de «%2» es un título o un total, así que se omite.</translation>
    </message>
    <message>
      <source>Line %1 of “%2”: %3</source>
      <translation>Línea %1 de «%2»: %3</translation>
    </message>
    <message>
      <source>Line breaks</source>
      <translation>Saltos de línea</translation>
    </message>
    <message>
      <source>Linear</source>
      <translation>Lineal</translation>
    </message>
    <message>
      <source>Linear world, few examples</source>
      <translation>Mundo lineal, pocos ejemplos</translation>
    </message>
    <message>
      <source>Linear, $a_i$, $β$ = %1</source>
      <translation>Lineal, $a_i$, $β$ = %1</translation>
    </message>
    <message>
      <source>Linear, $β$ = %1</source>
      <translation>Lineal, $β$ = %1</translation>
    </message>
    <message>
      <source>Linear, $σ_i$</source>
      <translation>Lineal, $σ_i$</translation>
    </message>
    <message>
      <source>Linear, uniform</source>
      <translation>Lineal, uniforme</translation>
    </message>
    <message>
      <source>Lines such as “Alice Paris” are followed by the name that lies $x$ from their end. The model sees the last $l$ lines: more of them bring that fact into view, and also more facts to confuse it with.</source>
      <translation>A líneas como «Alice Paris» les sigue el nombre que está a $x$ de su final. El modelo ve las últimas $l$ líneas: más líneas ponen ese dato a la vista, y también más datos con que confundirlo.</translation>
    </message>
    <message>
      <source>Locality</source>
      <translation>Localidad</translation>
    </message>
    <message>
      <source>Locality: how quickly the past stops mattering. The more local a task, the more its answer depends on the latest inputs alone.</source>
      <translation>Localidad: lo rápido que deja de importar el pasado. Cuanto más local es una tarea, más depende su respuesta solo de las últimas entradas.</translation>
    </message>
    <message>
      <source>Log of the failure bound</source>
      <translation>Log. de la cota de fallo</translation>
    </message>
    <message>
      <source>Log-probability</source>
      <translation>Log-probabilidad</translation>
    </message>
    <message>
      <source>Long contexts</source>
      <translation>Contexto largo</translation>
    </message>
    <message>
      <source>Longer</source>
      <translation>Mayor</translation>
    </message>
    <message>
      <source>Longer ones need more examples.</source>
      <translation>Las más largas necesitan más ejemplos.</translation>
    </message>
    <message>
      <source>Longest example</source>
      <translation>Ejemplo más largo</translation>
    </message>
    <message>
      <source>Longest sequence</source>
      <translation>Secuencia más larga</translation>
    </message>
    <message>
      <source>Look at this step's figures in the lab. Here they would give away step %1.</source>
      <translation>Mira las figuras de este paso en el laboratorio. Aquí revelarían el paso %1.</translation>
    </message>
    <message>
      <source>Loss</source>
      <translation>Pérdida</translation>
    </message>
    <message>
      <source>Loss (nats per byte)</source>
      <translation>Pérdida (nats por byte)</translation>
    </message>
    <message>
      <source>Loss (nats)</source>
      <translation>Pérdida (nats)</translation>
    </message>
    <message>
      <source>Loss (nats), ±1 s.e.</source>
      <translation>Pérdida (nats), ±1 e. e.</translation>
    </message>
    <message>
      <source>Loss (squared error)</source>
      <translation>Pérdida (error cuadr.)</translation>
    </message>
    <message>
      <source>Loss after</source>
      <translation>Pérdida final</translation>
    </message>
    <message>
      <source>Loss against context length</source>
      <translation>Pérdida y longitud de contexto</translation>
    </message>
    <message>
      <source>Loss against entropy</source>
      <translation>Pérdida y entropía</translation>
    </message>
    <message>
      <source>Loss as it trains</source>
      <translation>Pérdida al entrenar</translation>
    </message>
    <message>
      <source>Loss at the answers</source>
      <translation>Pérdida en respuestas</translation>
    </message>
    <message>
      <source>Loss before</source>
      <translation>Pérdida inicial</translation>
    </message>
    <message>
      <source>Loss by quarter</source>
      <translation>Pérdida por cuarto</translation>
    </message>
    <message>
      <source>Loss gap</source>
      <translation>Diferencia de pérdida</translation>
    </message>
    <message>
      <source>Loss of Bayes</source>
      <translation>Pérdida de Bayes</translation>
    </message>
    <message>
      <source>Loss of counting</source>
      <translation>Pérdida de contar</translation>
    </message>
    <message>
      <source>Loss of memorising</source>
      <translation>Pérdida de memorizar</translation>
    </message>
    <message>
      <source>Loss on new chains</source>
      <translation>Pérdida en cadenas nuevas</translation>
    </message>
    <message>
      <source>Loss on the pool</source>
      <translation>Pérdida en el repertorio</translation>
    </message>
    <message>
      <source>Loss on the second copy</source>
      <translation>Pérdida en la segunda copia</translation>
    </message>
    <message>
      <source>Loss on the test rows</source>
      <translation>Pérdida en filas de prueba</translation>
    </message>
    <message>
      <source>Loss over the control</source>
      <translation>Pérdida sobre el control</translation>
    </message>
    <message>
      <source>Loss while the tokens learn</source>
      <translation>Pérdida al aprender los tokens</translation>
    </message>
    <message>
      <source>Loss, equal weights</source>
      <translation>Pérdida, pesos iguales</translation>
    </message>
    <message>
      <source>Loss, exact</source>
      <translation>Pérdida exacta</translation>
    </message>
    <message>
      <source>Loss, simulated</source>
      <translation>Pérdida simulada</translation>
    </message>
    <message>
      <source>Loss: how wrong the guesses are on average, so lower is better. Squared error and cross-entropy are two ways to measure it.</source>
      <translation>Pérdida: cuánto se equivoca el modelo en promedio; cuanto menor, mejor. El error cuadrático y la entropía cruzada son dos formas de medirla.</translation>
    </message>
    <message>
      <source>Losses are over %1 prompts, and shares over %2.</source>
      <translation>Pérdidas sobre %1 prompts; proporciones sobre %2.</translation>
    </message>
    <message>
      <source>Lower %1 to %2 or less.</source>
      <translation>Baja %1 a %2 o menos.</translation>
    </message>
    <message>
      <source>Lower %1.</source>
      <translation>Baja %1.</translation>
    </message>
    <message>
      <source>Lower the sizes that you have raised.</source>
      <translation>Baja los tamaños que hayas aumentado.</translation>
    </message>
    <message>
      <source>Lowest here, %1</source>
      <translation>Mínimo aquí: %1</translation>
    </message>
    <message>
      <source>Luca</source>
      <translation>Luca</translation>
    </message>
    <message>
      <source>Macro-F1</source>
      <translation>Macro-F1</translation>
    </message>
    <message>
      <source>Macro-F1 against demonstrations</source>
      <translation>Macro-F1 según demostraciones</translation>
    </message>
    <message>
      <source>Macro-F1, s.d.</source>
      <translation>Macro-F1, d.e.</translation>
    </message>
    <message>
      <source>Made by %1. For one experiment's, use %2.</source>
      <translation>Generado por %1. Para los de un solo experimento, use %2.</translation>
    </message>
    <message>
      <source>Make each rival differ from the target.</source>
      <translation>Haz que cada rival difiera del objetivo.</translation>
    </message>
    <message>
      <source>Make it worse</source>
      <translation>Empeorarlo</translation>
    </message>
    <message>
      <source>Make this the other run</source>
      <translation>Fijar como la otra</translation>
    </message>
    <message>
      <source>Many of the states are the same, so the automatic bandwidth aims at half of the most entropy that they can have.</source>
      <translation>Muchos estados son iguales, así que el ancho de banda automático apunta a la mitad de la máxima entropía que pueden tener.</translation>
    </message>
    <message>
      <source>Markov chain: a random rule for which symbol follows which. An induction head continues one by finding what followed the present symbol before.</source>
      <translation>Cadena de Markov: una regla aleatoria sobre qué símbolo sigue a cuál. Una cabeza de inducción la continúa buscando qué siguió antes al símbolo actual.</translation>
    </message>
    <message>
      <source>Marks for no label</source>
      <translation>Marcas de «sin etiqueta»</translation>
    </message>
    <message>
      <source>Mask probability</source>
      <translation>Prob. de máscara</translation>
    </message>
    <message>
      <source>Mask: a hidden word, which the model must guess.</source>
      <translation>Máscara: una palabra oculta, que el modelo debe adivinar.</translation>
    </message>
    <message>
      <source>Masked loss</source>
      <translation>Pérdida (másc.)</translation>
    </message>
    <message>
      <source>Masked share</source>
      <translation>Fracción enmascarada</translation>
    </message>
    <message>
      <source>Masked: the model cannot see it.</source>
      <translation>Enmascarada: el modelo no la ve.</translation>
    </message>
    <message>
      <source>Mathematics goes between dollar signs, as in %1.</source>
      <translation>Las matemáticas van entre signos de dólar, como en %1.</translation>
    </message>
    <message>
      <source>Mean</source>
      <translation>Media</translation>
    </message>
    <message>
      <source>Mean of the repeats, ±1 s.e.</source>
      <translation>Media de repeticiones, ±1 e.e.</translation>
    </message>
    <message>
      <source>Mean, $x$</source>
      <translation>Media, $x$</translation>
    </message>
    <message>
      <source>Mean, 95% over rows and draws</source>
      <translation>Media, 95% por filas y muestreos</translation>
    </message>
    <message>
      <source>Mean, 95% over rows and orders</source>
      <translation>Media, 95% sobre filas y órdenes</translation>
    </message>
    <message>
      <source>Meaning</source>
      <translation>Significado</translation>
    </message>
    <message>
      <source>Means of %1 seeds, 95% bands.</source>
      <translation>Medias de %1 semillas, bandas del 95%.</translation>
    </message>
    <message>
      <source>Means of %1 seeds.</source>
      <translation>Medias de %1 semillas.</translation>
    </message>
    <message>
      <source>Measured</source>
      <translation>Medida</translation>
    </message>
    <message>
      <source>Measured, 95% over rows</source>
      <translation>Medida, 95% por filas</translation>
    </message>
    <message>
      <source>Measured, ±1 s.e.</source>
      <translation>Medida, ±1 e.e.</translation>
    </message>
    <message>
      <source>Measures how a stacked prompt moves the predicted topic and class (Claim 1, Fig. 3).</source>
      <translation>Mide cómo un prompt apilado desplaza el tema y la clase predichos (afirmación 1, fig. 3).</translation>
    </message>
    <message>
      <source>Measures the attention that a real model gives each example, and finds its induction heads.</source>
      <translation>Mide la atención que un modelo real da a cada ejemplo, y encuentra sus cabezas de inducción.</translation>
    </message>
    <message>
      <source>Measures the intrinsic entropy of hidden states at each context length, or of your own vectors.</source>
      <translation>Mide la entropía intrínseca de los estados ocultos en cada longitud de contexto, o la de tus propios vectores.</translation>
    </message>
    <message>
      <source>Measures what context length is worth to a real model: on your text, in pre-training, and in recalling a fact.</source>
      <translation>Mide cuánto le aporta la longitud de contexto a un modelo real: con tu texto, al preentrenar y al recordar un dato.</translation>
    </message>
    <message>
      <source>Measuring distances</source>
      <translation>Midiendo distancias</translation>
    </message>
    <message>
      <source>Measuring entropy</source>
      <translation>Midiendo la entropía</translation>
    </message>
    <message>
      <source>Measuring the losses</source>
      <translation>Midiendo las pérdidas</translation>
    </message>
    <message>
      <source>Memorising</source>
      <translation>Memorizar</translation>
    </message>
    <message>
      <source>Mend it</source>
      <translation>Arreglarlo</translation>
    </message>
    <message>
      <source>Mexico</source>
      <translation>México</translation>
    </message>
    <message>
      <source>Min et al. 2022</source>
      <translation>Min et al. 2022</translation>
    </message>
    <message>
      <source>Mislead nine times as much</source>
      <translation>Engañar nueve veces más</translation>
    </message>
    <message>
      <source>Missing shards, of %1: %2. That is %3 of %4 runs.</source>
      <translation>Fragmentos que faltan, de %1: %2. Son %3 de %4 ejecuciones.</translation>
    </message>
    <message>
      <source>Mix</source>
      <translation>Mezcla</translation>
    </message>
    <message>
      <source>Mixed</source>
      <translation>Mezcla</translation>
    </message>
    <message>
      <source>Mixes</source>
      <translation>Mezclas</translation>
    </message>
    <message>
      <source>Mixes of more tasks than $H$ = %1 are left out.</source>
      <translation>Se omiten las mezclas de más de $H$ = %1 tareas.</translation>
    </message>
    <message>
      <source>Mixes of more tasks than the %1 besides the target are left out.</source>
      <translation>Se omiten las mezclas de más tareas que las %1 que hay aparte del objetivo.</translation>
    </message>
    <message>
      <source>Model</source>
      <translation>Modelo</translation>
    </message>
    <message>
      <source>Momentum</source>
      <translation>Momento</translation>
    </message>
    <message>
      <source>More data</source>
      <translation>Más datos</translation>
    </message>
    <message>
      <source>More entropy goes with less loss: slope %1, correlation %2.</source>
      <translation>A más entropía, menos pérdida: pendiente %1, correlación %2.</translation>
    </message>
    <message>
      <source>More entropy goes with more loss: slope %1, correlation %2.</source>
      <translation>A más entropía, más pérdida: pendiente %1, correlación %2.</translation>
    </message>
    <message>
      <source>More examples now do little: under these weights, the earliest gets less than 2% of the attention.</source>
      <translation>Más ejemplos ya influyen poco: con estos pesos, el primero recibe menos del 2% de la atención.</translation>
    </message>
    <message>
      <source>More models are still training.</source>
      <translation>Aún se entrenan más modelos.</translation>
    </message>
    <message>
      <source>More models that recall the same facts, with commas between them.</source>
      <translation>Más modelos que recuerdan los mismos datos, separados por comas.</translation>
    </message>
    <message>
      <source>Most labels of “%1” never occur in the train file. Give it the true labels, or name only the train file, and the lab splits it.</source>
      <translation>La mayoría de las etiquetas de «%1» no aparecen en el archivo de entrenamiento. Póngale las etiquetas reales, o indique solo el archivo de entrenamiento y el laboratorio lo dividirá.</translation>
    </message>
    <message>
      <source>Move a slider, and this box says what it does.</source>
      <translation>Mueve un control y este recuadro dirá qué hace.</translation>
    </message>
    <message>
      <source>Move earlier</source>
      <translation>Mover antes</translation>
    </message>
    <message>
      <source>Move later</source>
      <translation>Mover después</translation>
    </message>
    <message>
      <source>Moved by a new query</source>
      <translation>Cambio por otra consulta</translation>
    </message>
    <message>
      <source>Moved by a new query, linear</source>
      <translation>Cambio por otra consulta, lineal</translation>
    </message>
    <message>
      <source>Moved by your edits</source>
      <translation>Cambio por editar</translation>
    </message>
    <message>
      <source>Moved by your edits, linear</source>
      <translation>Cambio por tus ediciones, lineal</translation>
    </message>
    <message>
      <source>Much the same as before</source>
      <translation>Casi lo mismo que antes</translation>
    </message>
    <message>
      <source>Much worse</source>
      <translation>Mucho peor</translation>
    </message>
    <message>
      <source>NAME_error is the standard error of NAME, and NAME_interval is its 95% interval, as a low and a high end. Each has an entry for every entry of NAME, and is null where NAME is or where there are too few values to estimate it.</source>
      <translation>NAME_error es el error estándar de NAME, y NAME_interval es su intervalo del 95%, con un extremo inferior y otro superior. Cada uno tiene una entrada por cada entrada de NAME, y es null donde NAME lo es o donde faltan valores para estimarlo.</translation>
    </message>
    <message>
      <source>Name a lab file and a picture, as in “icl-lab figure panels.toml --out panels.pdf”.</source>
      <translation>Indica un archivo de laboratorio y una imagen, como en «icl-lab figure panels.toml --out panels.pdf».</translation>
    </message>
    <message>
      <source>Name an experiment, as in “icl-lab describe shift”. “icl-lab list” shows them all.</source>
      <translation>Indica un experimento, como en «icl-lab describe shift». «icl-lab list» los muestra todos.</translation>
    </message>
    <message>
      <source>Name an experiment, as in “icl-lab run shift”. “icl-lab list” shows them all.</source>
      <translation>Indica un experimento, como en «icl-lab run shift». «icl-lab list» los muestra todos.</translation>
    </message>
    <message>
      <source>Name: %1</source>
      <translation>Nombre: %1</translation>
    </message>
    <message>
      <source>Nat: a unit of surprise, used for loss and entropy. A toss of a fair coin is 0.693 nats, or one bit.</source>
      <translation>Nat: una unidad de sorpresa, usada para la pérdida y la entropía. Lanzar una moneda justa son 0,693 nats, o un bit.</translation>
    </message>
    <message>
      <source>Near Bayes</source>
      <translation>Cerca de Bayes</translation>
    </message>
    <message>
      <source>Near counting</source>
      <translation>Cerca de contar</translation>
    </message>
    <message>
      <source>Nearly always</source>
      <translation>Casi siempre</translation>
    </message>
    <message>
      <source>Nearness</source>
      <translation>Cercanía</translation>
    </message>
    <message>
      <source>Needed and seen</source>
      <translation>Necesario y visible</translation>
    </message>
    <message>
      <source>Needed but hidden</source>
      <translation>Necesario y oculto</translation>
    </message>
    <message>
      <source>Needs</source>
      <translation>Exige</translation>
    </message>
    <message>
      <source>Network width</source>
      <translation>Ancho de la red</translation>
    </message>
    <message>
      <source>New chains</source>
      <translation>Cadenas nuevas</translation>
    </message>
    <message>
      <source>New concepts</source>
      <translation>Conceptos nuevos</translation>
    </message>
    <message>
      <source>New here? “%1” takes about five minutes. All lessons are in the Lessons menu.</source>
      <translation>¿Primera vez? «%1» dura unos cinco minutos. Tienes todas en el menú Lecciones.</translation>
    </message>
    <message>
      <source>New text</source>
      <translation>Texto nuevo</translation>
    </message>
    <message>
      <source>Next token, query alone</source>
      <translation>Token siguiente, consulta sola</translation>
    </message>
    <message>
      <source>Next token, with context</source>
      <translation>Token siguiente, con contexto</translation>
    </message>
    <message>
      <source>Next we draw that entropy against the length, on the left. On the right, each length will be one point: its entropy across, and its loss up.</source>
      <translation>Ahora dibujaremos esa entropía frente a la longitud, a la izquierda. A la derecha, cada longitud será un punto: su entropía en horizontal y su pérdida en vertical.</translation>
    </message>
    <message>
      <source>Nikos</source>
      <translation>Nikos</translation>
    </message>
    <message>
      <source>Nile</source>
      <translation>Nilo</translation>
    </message>
    <message>
      <source>No</source>
      <translation>No</translation>
    </message>
    <message>
      <source>No better and no worse</source>
      <translation>Ni mejor ni peor</translation>
    </message>
    <message>
      <source>No clear gain: whole words go from %1 right to %2 ± %4.</source>
      <translation>Sin mejora clara: las palabras enteras correctas van de %1 a %2 ± %4.</translation>
    </message>
    <message>
      <source>No demonstration fits beside the longest query in the model's window of %1 tokens. Set longest_example to cut long rows.</source>
      <translation>No cabe ninguna demostración junto a la consulta más larga en la ventana de %1 tokens del modelo. Usa longest_example para recortar las filas largas.</translation>
    </message>
    <message>
      <source>No demonstration is labelled %1.</source>
      <translation>Ninguna demostración lleva la etiqueta %1.</translation>
    </message>
    <message>
      <source>No demonstrations</source>
      <translation>Sin demostraciones</translation>
    </message>
    <message>
      <source>No head of %1 gives even %3 to the token after the previous copy.</source>
      <translation>Ninguna cabeza de %1 da siquiera el %3 al token que sigue a la copia anterior.</translation>
    </message>
    <message>
      <source>No length does clearly better than chance.</source>
      <translation>Ninguna longitud supera claramente al azar.</translation>
    </message>
    <message>
      <source>No length tried is clearly too long.</source>
      <translation>Ninguna longitud probada es claramente excesiva.</translation>
    </message>
    <message>
      <source>No number of examples up to %1 makes it 99% right.</source>
      <translation>Ni con %1 ejemplos llega a acertar el 99%.</translation>
    </message>
    <message>
      <source>No panel reads %1, so animating it would change nothing.</source>
      <translation>Ningún panel lee %1, así que animarlo no cambiaría nada.</translation>
    </message>
    <message>
      <source>No pattern at all</source>
      <translation>Ningún patrón</translation>
    </message>
    <message>
      <source>No pre-training</source>
      <translation>Sin preentrenar</translation>
    </message>
    <message>
      <source>No row of “%1” has a label. Use a file that has, such as the validation file.</source>
      <translation>Ninguna fila de «%1» tiene etiqueta. Usa un archivo que las tenga, como el de validación.</translation>
    </message>
    <message>
      <source>No row of “%1” has a single right option. Give each row one.</source>
      <translation>Ninguna fila de «%1» tiene una única opción correcta. Da una a cada fila.</translation>
    </message>
    <message>
      <source>No run has a value for this yet.</source>
      <translation>Ninguna ejecución tiene aún este valor.</translation>
    </message>
    <message>
      <source>No task is farther from the target than that.</source>
      <translation>Ninguna tarea está más lejos del objetivo.</translation>
    </message>
    <message>
      <source>No task is named. Give a file or a folder, or one of %1.</source>
      <translation>No se indicó ninguna tarea. Indica un archivo, una carpeta o una de estas: %1.</translation>
    </message>
    <message>
      <source>No topics to learn</source>
      <translation>Sin temas que aprender</translation>
    </message>
    <message>
      <source>No training step was taken.</source>
      <translation>No se dio ningún paso de entrenamiento.</translation>
    </message>
    <message>
      <source>No weight has a clearly lower loss than another.</source>
      <translation>Ningún peso da una pérdida claramente menor que otro.</translation>
    </message>
    <message>
      <source>No weight is clearly better than another.</source>
      <translation>Ningún peso es claramente mejor que otro.</translation>
    </message>
    <message>
      <source>No word was masked in %1 sequences, so there is nothing to predict. Raise mask_probability (p_m), sequences or max_length.</source>
      <translation>No se enmascaró ninguna palabra en %1 secuencias, así que no hay nada que predecir. Sube mask_probability (p_m), sequences o max_length.</translation>
    </message>
    <message>
      <source>No, it will do much worse</source>
      <translation>No, le irá mucho peor</translation>
    </message>
    <message>
      <source>No, never</source>
      <translation>No, nunca</translation>
    </message>
    <message>
      <source>No, or only by accident</source>
      <translation>No, o solo por casualidad</translation>
    </message>
    <message>
      <source>No, they will end very close</source>
      <translation>No, acabarán muy cerca</translation>
    </message>
    <message>
      <source>Nobody told this transformer how to use its prompt. Training alone made one head gather the examples' answers and another read the query, which is nearly all that Bayes does. One head must compromise, as the paper's weights do. And examples can only pick a concept that pre-training has shown.</source>
      <translation>Nadie le dijo a este transformer cómo usar su prompt. Solo el entrenamiento hizo que una cabeza reuniera las respuestas de los ejemplos y otra leyera la consulta, que es casi todo lo que hace Bayes. Una sola cabeza debe transigir, como los pesos del artículo. Y los ejemplos solo pueden elegir un concepto que el preentrenamiento haya mostrado.</translation>
    </message>
    <message>
      <source>Noise</source>
      <translation>Ruido</translation>
    </message>
    <message>
      <source>Noisier answers are weaker evidence, so even Bayes needs more examples.</source>
      <translation>Las respuestas con más ruido son evidencia más débil, así que hasta Bayes necesita más ejemplos.</translation>
    </message>
    <message>
      <source>None</source>
      <translation>Vacío</translation>
    </message>
    <message>
      <source>Not answered.</source>
      <translation>Sin responder.</translation>
    </message>
    <message>
      <source>Not answered. The answer is “%1”.</source>
      <translation>Sin responder. La respuesta es «%1».</translation>
    </message>
    <message>
      <source>Not read: %1</source>
      <translation>Sin leer: %1</translation>
    </message>
    <message>
      <source>Not there yet. You can also type the value into its box.</source>
      <translation>Aún no. También puedes escribir el valor en su casilla.</translation>
    </message>
    <message>
      <source>Nothing at all</source>
      <translation>Nada en absoluto</translation>
    </message>
    <message>
      <source>Nothing: one example is enough</source>
      <translation>Nada: basta un ejemplo</translation>
    </message>
    <message>
      <source>Notices your edits</source>
      <translation>Nota tus cambios</translation>
    </message>
    <message>
      <source>Now [[agreement%]]. On the map, stronger blue means that the learner fails more often, and it deepens to the right. More of the wrong evidence only makes the learner surer of the wrong concept.</source>
      <translation>Ahora, [[agreement%]]. En el mapa, un azul más intenso significa que el aprendiz falla más, y se oscurece hacia la derecha. Más evidencia errónea solo lo deja más seguro del concepto erróneo.</translation>
    </message>
    <message>
      <source>Now [[min_pretraining_samples]] sequences and [[min_contexts]] examples. The need grows with the square of noise over evidence, so a slightly fainter signal costs a great deal of data.</source>
      <translation>Ahora, [[min_pretraining_samples]] secuencias y [[min_contexts]] ejemplos. Lo exigido crece con el cuadrado de la razón entre ruido y evidencia, así que una señal algo más débil cuesta muchos datos.</translation>
    </message>
    <message>
      <source>Now a test, called the query: a sequence from India that ends in masks. The right answer is a dish. The model counts the words that it sees (Mean), and its table of votes, $W^V$, turns the counts into scores.</source>
      <translation>Ahora una prueba, llamada consulta: una secuencia de India que acaba en máscaras. La respuesta correcta es un plato. El modelo cuenta las palabras que ve (Media), y su tabla de votos, $W^V$, convierte los recuentos en puntuaciones.</translation>
    </message>
    <message>
      <source>Now fine-tune the model: train it a little more on some tasks, and then test it on the target. A task counts as like the target if its tokens lie nearest, and as unlike if they lie farthest.</source>
      <translation>Ahora haz un ajuste fino: entrena el modelo un poco más con algunas tareas y pruébalo con el objetivo. Una tarea es afín al objetivo si sus tokens quedan más cerca, y ajena si quedan más lejos.</translation>
    </message>
    <message>
      <source>Now it is [[best_length]]. The Bayes risk has not moved, since the task is the same. But more data lowers the approximation loss, so the network can afford to look further back.</source>
      <translation>Ahora es [[best_length]]. El riesgo de Bayes no cambió, pues la tarea es la misma. Pero más datos reducen la pérdida de aproximación, y la red puede permitirse mirar más atrás.</translation>
    </message>
    <message>
      <source>Now it names the language for [[accuracy.1%]] of the countries, and the capital for [[accuracy_swapped.0%]]. It knew both facts from pre-training. This is the toy's topic shift, in a real model.</source>
      <translation>Ahora nombra el idioma del [[accuracy.1%]] de los países, y la capital del [[accuracy_swapped.0%]]. Conocía ambos datos por el preentrenamiento. Es el cambio de tema del juguete, en un modelo real.</translation>
    </message>
    <message>
      <source>Now let pre-training show only five of the ten concepts. Then give it seven examples of a concept that it has never seen.</source>
      <translation>Ahora deja que el preentrenamiento muestre solo cinco de los diez conceptos. Luego dale siete ejemplos de un concepto que nunca ha visto.</translation>
    </message>
    <message>
      <source>Now let that share fall from 80% for task 1 to 0% for task 6. What will the tokens do?</source>
      <translation>Haz que esa parte baje del 80% en la tarea 1 al 0% en la 6. ¿Qué harán los tokens?</translation>
    </message>
    <message>
      <source>Now nobody sets the attention. Does a real transformer, trained from random weights, learn to use its examples?</source>
      <translation>Ahora nadie fija la atención. ¿Aprende un transformer real, desde pesos aleatorios, a usar sus ejemplos?</translation>
    </message>
    <message>
      <source>Now try it, in the boxes below: %1.</source>
      <translation>Ahora pruébelo en los cuadros de abajo: %1.</translation>
    </message>
    <message>
      <source>Now try it, in the panel on the right: %1.</source>
      <translation>Pruébalo en el panel de la derecha: %1.</translation>
    </message>
    <message>
      <source>Number, from 0</source>
      <translation>Número, desde 0</translation>
    </message>
    <message>
      <source>Number, from 1</source>
      <translation>Número, desde 1</translation>
    </message>
    <message>
      <source>Of the other concepts, the tasks favour this one most. Concepts count from 0.</source>
      <translation>De los demás conceptos, este es el que más favorecen las tareas. Los conceptos se cuentan desde 0.</translation>
    </message>
    <message>
      <source>Of the paper's comparisons, with one fine-tuning run for each mix, %1 hold, %2 are reversed and %3 are within the noise.</source>
      <translation>Comparaciones del artículo, con un ajuste fino por mezcla: se cumplen %1, se invierten %2 y quedan dentro del ruido %3.</translation>
    </message>
    <message>
      <source>Olsson et al. 2022</source>
      <translation>Olsson et al. 2022</translation>
    </message>
    <message>
      <source>Olympus</source>
      <translation>Olimpo</translation>
    </message>
    <message>
      <source>Omar</source>
      <translation>Omar</translation>
    </message>
    <message>
      <source>On a real model</source>
      <translation>En un modelo real</translation>
    </message>
    <message>
      <source>On a text</source>
      <translation>En un texto</translation>
    </message>
    <message>
      <source>On fresh prompts the loss is least between %1 and %2.</source>
      <translation>En prompts nuevos, la pérdida es mínima entre %1 y %2.</translation>
    </message>
    <message>
      <source>On fresh prompts the loss is least near %1.</source>
      <translation>En prompts nuevos, la pérdida es mínima cerca de %1.</translation>
    </message>
    <message>
      <source>On new chains, Bayes under the Dirichlet prior has this loss.</source>
      <translation>En cadenas nuevas, Bayes con la distribución a priori de Dirichlet tiene esta pérdida.</translation>
    </message>
    <message>
      <source>On new chains, predicting by the symbols' counts so far, plus one each, has this loss.</source>
      <translation>En cadenas nuevas, predecir por los recuentos de los símbolos vistos, más uno cada uno, tiene esta pérdida.</translation>
    </message>
    <message>
      <source>On new text, training ends %1 above the best fit (the ridge optimum).</source>
      <translation>En texto nuevo, el entrenamiento acaba %1 por encima del mejor ajuste (el óptimo ridge).</translation>
    </message>
    <message>
      <source>On new text, training ends %1 below the best fit (the ridge optimum).</source>
      <translation>En texto nuevo, el entrenamiento acaba %1 por debajo del mejor ajuste (el óptimo ridge).</translation>
    </message>
    <message>
      <source>On new text, training ends at the best fit (the ridge optimum), within the noise.</source>
      <translation>En texto nuevo, el entrenamiento acaba en el mejor ajuste (el óptimo ridge), dentro del ruido.</translation>
    </message>
    <message>
      <source>On real models</source>
      <translation>En modelos reales</translation>
    </message>
    <message>
      <source>On the pool's chains, Bayes over the pool has this loss. It is null with chains=0.</source>
      <translation>En las cadenas del repertorio, Bayes sobre el repertorio tiene esta pérdida. Es nula con chains=0.</translation>
    </message>
    <message>
      <source>On the training rows. Steps in each point: %1.</source>
      <translation>En las filas de entrenamiento. Pasos por punto: %1.</translation>
    </message>
    <message>
      <source>On this seed, learning attention lowers the dev loss by %1 ± %2.</source>
      <translation>Con esta semilla, aprender la atención reduce la pérdida de validación en %1 ± %2.</translation>
    </message>
    <message>
      <source>On this seed, learning attention raises the dev loss by %1 ± %2.</source>
      <translation>Con esta semilla, aprender la atención aumenta la pérdida de validación en %1 ± %2.</translation>
    </message>
    <message>
      <source>On this seed, the two dev losses are equal, within the noise.</source>
      <translation>Con esta semilla, ambas pérdidas de validación son iguales, dentro del ruido.</translation>
    </message>
    <message>
      <source>One 1 says topic %1, and one says class %2.</source>
      <translation>Un 1 indica el tema %1, y otro la clase %2.</translation>
    </message>
    <message>
      <source>One draw</source>
      <translation>Un muestreo</translation>
    </message>
    <message>
      <source>One has the answers, one the query</source>
      <translation>Una tiene las respuestas, otra la consulta</translation>
    </message>
    <message>
      <source>One head gives the query %2, and another %1.</source>
      <translation>Una cabeza da a la consulta %2, y otra %1.</translation>
    </message>
    <message>
      <source>One head must split its attention between the examples and the query. Two can share the work.</source>
      <translation>Una cabeza debe repartir su atención entre los ejemplos y la consulta. Dos pueden dividirse el trabajo.</translation>
    </message>
    <message>
      <source>One head spreads its attention over the underlined answers, and the other reads the query's first word, which shows its country. Click a head to silence it, and see how the prediction changes.</source>
      <translation>Una cabeza reparte su atención entre las respuestas subrayadas, y la otra lee la primera palabra de la consulta, que muestra su país. Haz clic en una cabeza para silenciarla y mira cómo cambia la predicción.</translation>
    </message>
    <message>
      <source>One layer cannot look up what followed a symbol before.</source>
      <translation>Una capa no puede buscar qué siguió antes a un símbolo.</translation>
    </message>
    <message>
      <source>One length</source>
      <translation>Una longitud</translation>
    </message>
    <message>
      <source>One length, ±1 s.e.</source>
      <translation>Una longitud, ±1 e.e.</translation>
    </message>
    <message>
      <source>One of the row's options is empty. Fill it in, or remove it.</source>
      <translation>Una opción de la fila está vacía. Rellénala o quítala.</translation>
    </message>
    <message>
      <source>One order of a draw</source>
      <translation>Un orden de un muestreo</translation>
    </message>
    <message>
      <source>One prediction</source>
      <translation>Una predicción</translation>
    </message>
    <message>
      <source>One prediction, end to end</source>
      <translation>Una predicción, paso a paso</translation>
    </message>
    <message>
      <source>One prompt</source>
      <translation>Un prompt</translation>
    </message>
    <message>
      <source>One query: %1</source>
      <translation>Una consulta: %1</translation>
    </message>
    <message>
      <source>One repeat cannot tell that from noise.</source>
      <translation>Una repetición no lo distingue del ruido.</translation>
    </message>
    <message>
      <source>One repeat. Stars: lowest loss.</source>
      <translation>Una repetición. Estrellas: menor pérdida.</translation>
    </message>
    <message>
      <source>One seed cannot say which differences are noise.</source>
      <translation>Una semilla no dice qué diferencias son ruido.</translation>
    </message>
    <message>
      <source>One seed, with each run's own 95% interval.</source>
      <translation>Una semilla, con el intervalo del 95% de cada ejecución.</translation>
    </message>
    <message>
      <source>One seed.</source>
      <translation>Una semilla.</translation>
    </message>
    <message>
      <source>One seed: ask for more to see bands.</source>
      <translation>Una semilla: pide más para ver bandas.</translation>
    </message>
    <message>
      <source>One similar task gives %1, and one dissimilar task %2. One seed cannot say whether that is noise.</source>
      <translation>Una tarea similar da %1, y una distinta %2. Con una sola semilla no se sabe si es ruido.</translation>
    </message>
    <message>
      <source>One similar task gives %1, and one dissimilar task %2: the same, within the noise.</source>
      <translation>Una tarea similar da %1, y una distinta %2: lo mismo, dentro del ruido.</translation>
    </message>
    <message>
      <source>One similar task gives %1, and one dissimilar task only %2.</source>
      <translation>Una tarea similar da %1, y una distinta solo %2.</translation>
    </message>
    <message>
      <source>One similar task gives only %1, and one dissimilar task %2: the reverse of the paper.</source>
      <translation>Una tarea similar da solo %1, y una distinta %2: al revés que en el artículo.</translation>
    </message>
    <message>
      <source>One slot for each topic, then for each class</source>
      <translation>Una casilla por tema, luego por clase</translation>
    </message>
    <message>
      <source>One strong row: the same answer, whatever is seen</source>
      <translation>Una fila fuerte: la misma respuesta, vea lo que vea</translation>
    </message>
    <message>
      <source>One target</source>
      <translation>Un objetivo</translation>
    </message>
    <message>
      <source>One to a line, as in: What a treat! =&gt; positive. They replace those drawn from the task.</source>
      <translation>Una por línea, como en: What a treat! =&gt; positive. Sustituyen a las tomadas de la tarea.</translation>
    </message>
    <message>
      <source>One to a line, with one answer or two, as in: France =&gt; Paris =&gt; French. The first half gives the examples, and the rest is tested.</source>
      <translation>Una por línea, con una o dos respuestas, como en: France =&gt; Paris =&gt; French. La primera mitad da los ejemplos, y el resto se prueba.</translation>
    </message>
    <message>
      <source>Only $l$ = %1 was tried.</source>
      <translation>Solo se probó $l$ = %1.</translation>
    </message>
    <message>
      <source>Only $l$ = %1 was tried. Add lengths to compare it with.</source>
      <translation>Solo se probó $l$ = %1. Añade longitudes para comparar.</translation>
    </message>
    <message>
      <source>Only %1 gives it.</source>
      <translation>Solo aparece con %1.</translation>
    </message>
    <message>
      <source>Only %1 of the %2 demonstrations fit in the model's window of %3 tokens, so the first were dropped.</source>
      <translation>Solo caben %1 de las %2 demostraciones en la ventana de %3 tokens del modelo, así que se omitieron las primeras.</translation>
    </message>
    <message>
      <source>Only %1 of the %2 points are distinct. Duplicates share a place.</source>
      <translation>Solo %1 de los %2 puntos son distintos. Los duplicados se superponen.</translation>
    </message>
    <message>
      <source>Only %1 was tried. Add lengths.</source>
      <translation>Solo se probó %1. Añade longitudes.</translation>
    </message>
    <message>
      <source>Only [[topic_accuracy_icl%]] of the time. In that corpus one word's topic says nothing about another's, so the model never learned to copy topics. Tiny accidents of training now decide, and mostly pick the same one. A prompt can only use a habit that training built.</source>
      <translation>Solo el [[topic_accuracy_icl%]] de las veces. En ese corpus, el tema de una palabra no dice nada del de otra, así que el modelo nunca aprendió a copiar temas. Ahora deciden pequeños accidentes del entrenamiento, que suelen elegir el mismo. Un prompt solo puede usar un hábito ya entrenado.</translation>
    </message>
    <message>
      <source>Only a step with a question can hide its figures.</source>
      <translation>Solo un paso con pregunta puede ocultar sus figuras.</translation>
    </message>
    <message>
      <source>Only for a perfect learner. The Bayes risk cannot rise with a longer window. But a real model must learn from its data what to ignore, so the approximation loss rises. If that outweighs the gain, the model gets worse.</source>
      <translation>Solo si el aprendiz es perfecto. El riesgo de Bayes no puede subir con una ventana más larga. Pero un modelo real debe aprender de sus datos qué ignorar, así que sube la pérdida de aproximación. Si eso supera la ganancia, el modelo empeora.</translation>
    </message>
    <message>
      <source>Only nearness has meaning (KL %1).</source>
      <translation>Solo cuenta la cercanía (KL %1).</translation>
    </message>
    <message>
      <source>Only the $S$ sequences with a mask count.</source>
      <translation>Solo cuentan las $S$ secuencias con máscara.</translation>
    </message>
    <message>
      <source>Only the country</source>
      <translation>Solo el país</translation>
    </message>
    <message>
      <source>Only the topic</source>
      <translation>Solo el tema</translation>
    </message>
    <message>
      <source>Only with thousands of examples</source>
      <translation>Solo con miles de ejemplos</translation>
    </message>
    <message>
      <source>Open answer</source>
      <translation>Respuesta abierta</translation>
    </message>
    <message>
      <source>Open questions answered: %1 of %2.</source>
      <translation>Preguntas abiertas respondidas: %1 de %2.</translation>
    </message>
    <message>
      <source>Optimum</source>
      <translation>Óptimo</translation>
    </message>
    <message>
      <source>Optimum and floor: the best loss that this model could reach, and that of a reader who knows how each sequence was made.</source>
      <translation>Óptimo y piso: la mejor pérdida que podría alcanzar este modelo, y la de un lector que sabe cómo se generó cada secuencia.</translation>
    </message>
    <message>
      <source>Option fields</source>
      <translation>Campos de opciones</translation>
    </message>
    <message>
      <source>Options: %1</source>
      <translation>Opciones: %1</translation>
    </message>
    <message>
      <source>Order of examples</source>
      <translation>Orden de ejemplos</translation>
    </message>
    <message>
      <source>Orders</source>
      <translation>Órdenes</translation>
    </message>
    <message>
      <source>Orizaba</source>
      <translation>Orizaba</translation>
    </message>
    <message>
      <source>Other class</source>
      <translation>Otra clase</translation>
    </message>
    <message>
      <source>Other examples would give other shares.</source>
      <translation>Otros ejemplos darían otras cifras.</translation>
    </message>
    <message>
      <source>Other models</source>
      <translation>Otros modelos</translation>
    </message>
    <message>
      <source>Other tasks</source>
      <translation>Otras tareas</translation>
    </message>
    <message>
      <source>Other topic</source>
      <translation>Otro tema</translation>
    </message>
    <message>
      <source>Out of date: an input has changed</source>
      <translation>Desactualizado: ha cambiado una entrada</translation>
    </message>
    <message>
      <source>Over %1 prompts, the query gets %2, and the very first token %3.</source>
      <translation>En %1 prompts, la consulta recibe el %2, y el primer token el %3.</translation>
    </message>
    <message>
      <source>Over %1 sequences, learned attention is %2 away from even.</source>
      <translation>En %1 secuencias, la atención aprendida se aparta un %2 de la uniforme.</translation>
    </message>
    <message>
      <source>Over 90% of the time</source>
      <translation>Más del 90%</translation>
    </message>
    <message>
      <source>Overview</source>
      <translation>Resumen</translation>
    </message>
    <message>
      <source>PC %1 (%2 of variance)</source>
      <translation>CP %1 (%2 de la varianza)</translation>
    </message>
    <message>
      <source>PCA</source>
      <translation>PCA</translation>
    </message>
    <message>
      <source>PCA shows the two directions in which the points spread most.</source>
      <translation>PCA muestra las dos direcciones en que más se dispersan los puntos.</translation>
    </message>
    <message>
      <source>Page %1 of %2</source>
      <translation>Página %1 de %2</translation>
    </message>
    <message>
      <source>Pair of tasks</source>
      <translation>Par de tareas</translation>
    </message>
    <message>
      <source>Panel (%1): %2</source>
      <translation>Panel (%1): %2</translation>
    </message>
    <message>
      <source>Paper</source>
      <translation>Artículo</translation>
    </message>
    <message>
      <source>Paper, Appendix D</source>
      <translation>Artículo, apéndice D</translation>
    </message>
    <message>
      <source>Paper, with GPT-2 large on tweets</source>
      <translation>Artículo, con GPT-2 large en tuits</translation>
    </message>
    <message>
      <source>Parameter</source>
      <translation>Parámetro</translation>
    </message>
    <message>
      <source>Parameters</source>
      <translation>Parámetros</translation>
    </message>
    <message>
      <source>Paris</source>
      <translation>París</translation>
    </message>
    <message>
      <source>Paris again</source>
      <translation>Otra vez Paris</translation>
    </message>
    <message>
      <source>Parity</source>
      <translation>Paridad</translation>
    </message>
    <message>
      <source>Parity and subtask: the parity of two bits says whether they differ. Each subtask asks that of its own two bits of the history.</source>
      <translation>Paridad y subtarea: la paridad de dos bits dice si son distintos. Cada subtarea lo pregunta sobre sus propios dos bits del historial.</translation>
    </message>
    <message>
      <source>People</source>
      <translation>Personas</translation>
    </message>
    <message>
      <source>Perplexity</source>
      <translation>Perplejidad</translation>
    </message>
    <message>
      <source>Perplexity was lowered from %1 to %2, as there are only %3 distinct points.</source>
      <translation>La perplejidad se bajó de %1 a %2, pues solo hay %3 puntos distintos.</translation>
    </message>
    <message>
      <source>Picks the random numbers. The same seed always gives the same result.</source>
      <translation>Determina los números aleatorios. La misma semilla da siempre el mismo resultado.</translation>
    </message>
    <message>
      <source>Pierre</source>
      <translation>Pierre</translation>
    </message>
    <message>
      <source>Places or lists tested</source>
      <translation>Lugares o listas probados</translation>
    </message>
    <message>
      <source>Plain</source>
      <translation>Simple</translation>
    </message>
    <message>
      <source>Playground</source>
      <translation>Explorar</translation>
    </message>
    <message>
      <source>Point at any stage to see what feeds it. Click a word to change it, or drag an example's name to move it.</source>
      <translation>Señala una etapa para ver qué la alimenta. Haz clic en una palabra para cambiarla, o arrastra un ejemplo por su nombre.</translation>
    </message>
    <message>
      <source>Points</source>
      <translation>Puntos</translation>
    </message>
    <message>
      <source>Pool sizes</source>
      <translation>Tamaños del repertorio</translation>
    </message>
    <message>
      <source>Position weights</source>
      <translation>Pesos de posición</translation>
    </message>
    <message>
      <source>Posterior: how likely each concept is once the evidence is counted, by Bayes' rule of probability.</source>
      <translation>Posterior: lo probable que es cada concepto una vez contada la evidencia, según la regla de probabilidad de Bayes.</translation>
    </message>
    <message>
      <source>Pre-training</source>
      <translation>Preentrenar</translation>
    </message>
    <message>
      <source>Pre-training and the prompt are both evidence, and an ideal learner adds them up. Data that favours a rival concept misleads, and more of it misleads more. A long enough prompt can overrule it, and the errors of varied tasks cancel.</source>
      <translation>El preentrenamiento y el prompt son evidencia, y un aprendiz ideal los suma. Los datos que favorecen a un concepto rival engañan, y cuantos más hay, más engañan. Un prompt lo bastante largo puede imponerse, y los errores de tareas variadas se anulan.</translation>
    </message>
    <message>
      <source>Pre-training chains</source>
      <translation>Cadenas de preentren.</translation>
    </message>
    <message>
      <source>Pre-training draws from a fixed pool of so many chains. With 0, every sequence has a new chain.</source>
      <translation>El preentrenamiento sortea de un repertorio fijo de tantas cadenas. Con 0, cada secuencia tiene una cadena nueva.</translation>
    </message>
    <message>
      <source>Pre-training draws its concepts from the first so many topics. The others are tested apart.</source>
      <translation>El preentrenamiento toma sus conceptos de este número de primeros temas. Los demás se prueban aparte.</translation>
    </message>
    <message>
      <source>Pre-training is evidence too. The paper's Theorem 1 promises success from [[min_pretraining_samples]] pre-training sequences and [[min_contexts]] examples. Give the learner one example, and only 5 sequences from each of its 6 tasks.</source>
      <translation>El preentrenamiento también es evidencia. El teorema 1 del artículo promete el éxito a partir de [[min_pretraining_samples]] secuencias de preentrenamiento y [[min_contexts]] ejemplos. Dale al aprendiz un ejemplo y solo 5 secuencias de cada una de sus 6 tareas.</translation>
    </message>
    <message>
      <source>Pre-training misleads</source>
      <translation>Preentrenamiento engañoso</translation>
    </message>
    <message>
      <source>Pre-training sequences asked for</source>
      <translation>Secuencias de preentrenamiento que pide</translation>
    </message>
    <message>
      <source>Pre-training sequences really needed</source>
      <translation>Secuencias de preentrenamiento realmente necesarias</translation>
    </message>
    <message>
      <source>Pre-training sequences, $n_1H$</source>
      <translation>Secuencias de preentren., $n_1H$</translation>
    </message>
    <message>
      <source>Pre-training steps</source>
      <translation>Pasos de preentren.</translation>
    </message>
    <message>
      <source>Pre-training takes at most %1 repeats. Lower repeats.</source>
      <translation>El preentrenamiento admite como máximo %1 repeticiones. Baja repeats.</translation>
    </message>
    <message>
      <source>Pre-training tasks</source>
      <translation>Tareas de preentren.</translation>
    </message>
    <message>
      <source>Pre-training: a model's first and main training, on plenty of data, before it sees any prompt.</source>
      <translation>Preentrenamiento: el primer y principal entrenamiento de un modelo, con muchos datos, antes de ver ningún prompt.</translation>
    </message>
    <message>
      <source>Predicted class</source>
      <translation>Clase predicha</translation>
    </message>
    <message>
      <source>Predicted topic</source>
      <translation>Tema predicho</translation>
    </message>
    <message>
      <source>Predicted word</source>
      <translation>Palabra predicha</translation>
    </message>
    <message>
      <source>Predicting</source>
      <translation>Prediciendo</translation>
    </message>
    <message>
      <source>Predictor</source>
      <translation>Predictor</translation>
    </message>
    <message>
      <source>Predicts</source>
      <translation>Predice</translation>
    </message>
    <message>
      <source>Previous-token score</source>
      <translation>Puntuación de token anterior</translation>
    </message>
    <message>
      <source>Priya</source>
      <translation>Priya</translation>
    </message>
    <message>
      <source>Probability</source>
      <translation>Probabilidad</translation>
    </message>
    <message>
      <source>Probe</source>
      <translation>Medición</translation>
    </message>
    <message>
      <source>Projected</source>
      <translation>Proyectada</translation>
    </message>
    <message>
      <source>Projected distance</source>
      <translation>Distancia proyectada</translation>
    </message>
    <message>
      <source>Projection</source>
      <translation>Proyección</translation>
    </message>
    <message>
      <source>Projects your own vectors by t-SNE or PCA, and measures the distances between their groups.</source>
      <translation>Proyecta tus propios vectores con t-SNE o PCA y mide las distancias entre sus grupos.</translation>
    </message>
    <message>
      <source>Prompt</source>
      <translation>Prompt</translation>
    </message>
    <message>
      <source>Prompt: all that the model reads at once: some solved examples (the context), and then the query.</source>
      <translation>Prompt: todo lo que el modelo lee de una vez: algunos ejemplos resueltos (el contexto) y después la consulta.</translation>
    </message>
    <message>
      <source>Prompts</source>
      <translation>Prompts</translation>
    </message>
    <message>
      <source>Put each value of %1 in brackets, as in %2=[1,2],[1,4].</source>
      <translation>Pon cada valor de %1 entre corchetes, como en %2=[1,2],[1,4].</translation>
    </message>
    <message>
      <source>Put one line before it: “France: Paris”. What will it expect now?</source>
      <translation>Pon una línea delante: «France: Paris». ¿Qué esperará ahora?</translation>
    </message>
    <message>
      <source>Put the drawn word back</source>
      <translation>Restaurar la palabra original</translation>
    </message>
    <message>
      <source>Quantity</source>
      <translation>Magnitud</translation>
    </message>
    <message>
      <source>Query</source>
      <translation>Consulta</translation>
    </message>
    <message>
      <source>Query alone</source>
      <translation>Consulta sola</translation>
    </message>
    <message>
      <source>Query weight</source>
      <translation>Peso de la consulta</translation>
    </message>
    <message>
      <source>Query weighted too much</source>
      <translation>Consulta con mucho peso</translation>
    </message>
    <message>
      <source>Query: the last input of a prompt. Its answer is hidden, and the model must give it.</source>
      <translation>Consulta: la última entrada de un prompt. Su respuesta está oculta, y el modelo debe darla.</translation>
    </message>
    <message>
      <source>Raise one of its topics.</source>
      <translation>Sube uno de sus temas.</translation>
    </message>
    <message>
      <source>Raise similarity, or add tasks with other rivals.</source>
      <translation>Sube similarity o añade tareas con otros rivales.</translation>
    </message>
    <message>
      <source>Raise similarity.</source>
      <translation>Sube similarity.</translation>
    </message>
    <message>
      <source>Raise task_signal.</source>
      <translation>Sube task_signal.</translation>
    </message>
    <message>
      <source>Random</source>
      <translation>Aleatoria</translation>
    </message>
    <message>
      <source>Random tokens, given twice</source>
      <translation>Tokens aleatorios, dos veces</translation>
    </message>
    <message>
      <source>Ranges from %1 to %2.</source>
      <translation>Va de %1 a %2.</translation>
    </message>
    <message>
      <source>Rank correlation</source>
      <translation>Correlación de rangos</translation>
    </message>
    <message>
      <source>Rank correlation %1, but two tasks always give 1 or −1.</source>
      <translation>Correlación de rangos %1, pero dos tareas siempre dan 1 o −1.</translation>
    </message>
    <message>
      <source>Rank correlation %1, which may be noise.</source>
      <translation>Correlación de rangos %1, que puede ser ruido.</translation>
    </message>
    <message>
      <source>Rank correlation %1.</source>
      <translation>Correl. de rangos: %1.</translation>
    </message>
    <message>
      <source>Rank correlation, s.d.</source>
      <translation>Correlación de rangos, d.e.</translation>
    </message>
    <message>
      <source>Ranking needs tasks that differ in KL.</source>
      <translation>Ordenar exige tareas con distinta KL.</translation>
    </message>
    <message>
      <source>Rate for tokens</source>
      <translation>Tasa de tokens</translation>
    </message>
    <message>
      <source>Read by</source>
      <translation>Lo leen</translation>
    </message>
    <message>
      <source>Read the last example alone</source>
      <translation>Leer solo el último ejemplo</translation>
    </message>
    <message>
      <source>Read the query and nothing else</source>
      <translation>Leer la consulta y nada más</translation>
    </message>
    <message>
      <source>Reading repeated tokens</source>
      <translation>Leyendo tokens repetidos</translation>
    </message>
    <message>
      <source>Reading the demonstrations</source>
      <translation>Leyendo las demostraciones</translation>
    </message>
    <message>
      <source>Reading the model</source>
      <translation>Leyendo el modelo</translation>
    </message>
    <message>
      <source>Reading the numbers</source>
      <translation>Leer los números</translation>
    </message>
    <message>
      <source>Reading the vectors</source>
      <translation>Leyendo los vectores</translation>
    </message>
    <message>
      <source>Reading with $l$ = %1</source>
      <translation>Leyendo con $l$ = %1</translation>
    </message>
    <message>
      <source>Reading your files</source>
      <translation>Lectura de tus archivos</translation>
    </message>
    <message>
      <source>Reads the query</source>
      <translation>Lee la consulta</translation>
    </message>
    <message>
      <source>Real accuracy</source>
      <translation>Exactitud real</translation>
    </message>
    <message>
      <source>Real attention</source>
      <translation>Atención real</translation>
    </message>
    <message>
      <source>Real context</source>
      <translation>Contexto real</translation>
    </message>
    <message>
      <source>Real tasks</source>
      <translation>Tareas reales</translation>
    </message>
    <message>
      <source>Real transfer</source>
      <translation>Transferencia real</translation>
    </message>
    <message>
      <source>Really needed for 99%</source>
      <translation>Necesario para el 99%</translation>
    </message>
    <message>
      <source>Recall the toy. Alone, a query names the target topic only by chance. After one example it does so [[topic_accuracy_icl%]] of the time, and still keeps its own country.</source>
      <translation>Recuerda el juguete. Sola, una consulta nombra el tema objetivo solo por azar. Tras un ejemplo lo hace el [[topic_accuracy_icl%]] de las veces, y aun así conserva su país.</translation>
    </message>
    <message>
      <source>Recalling a fact</source>
      <translation>Recordar un dato</translation>
    </message>
    <message>
      <source>Recap</source>
      <translation>Repaso</translation>
    </message>
    <message>
      <source>Remove step %1, with all that is written in it?</source>
      <translation>¿Quitar el paso %1, con todo lo que hay escrito en él?</translation>
    </message>
    <message>
      <source>Repeat the word that stands just before the mask</source>
      <translation>Repetir la palabra que está justo antes de la máscara</translation>
    </message>
    <message>
      <source>Repeats</source>
      <translation>Repeticiones</translation>
    </message>
    <message>
      <source>Replaying the run</source>
      <translation>Reproduciendo</translation>
    </message>
    <message>
      <source>Result</source>
      <translation>Resultado</translation>
    </message>
    <message>
      <source>Resuming: %1 of %2 runs are missing.</source>
      <translation>Reanudando: faltan %1 de %2 ejecuciones.</translation>
    </message>
    <message>
      <source>Retrieval</source>
      <translation>Recuperación</translation>
    </message>
    <message>
      <source>Rhine</source>
      <translation>Rin</translation>
    </message>
    <message>
      <source>Right [[agreement%]] of the time. Each rival is backed by one task, and the target by all nine. Pre-training misleads when its errors agree; varied errors cancel.</source>
      <translation>Acierta el [[agreement%]] de las veces. A cada rival lo apoya una tarea, y al objetivo, las nueve. El preentrenamiento engaña si sus errores coinciden; si varían, se cancelan.</translation>
    </message>
    <message>
      <source>Right at the first try: %1 of %2.</source>
      <translation>Aciertos al primer intento: %1 de %2.</translation>
    </message>
    <message>
      <source>Right class</source>
      <translation>Clase correcta</translation>
    </message>
    <message>
      <source>Right only [[agreement%]] of the time. Pre-training now speaks for the rival, and its 50 sequences outvote the 8 examples. The theorem assumes that pre-training favours the target (Assumption 6), so its corner has left the map.</source>
      <translation>Solo acierta el [[agreement%]] de las veces. El preentrenamiento apoya ahora al rival, y sus 50 secuencias pesan más que los 8 ejemplos. El teorema supone que el preentrenamiento favorece al objetivo (Supuesto 6), así que su esquina ya no está en el mapa.</translation>
    </message>
    <message>
      <source>Right.</source>
      <translation>Correcto.</translation>
    </message>
    <message>
      <source>Rio</source>
      <translation>Río</translation>
    </message>
    <message>
      <source>Rise of the weights</source>
      <translation>Subida de los pesos</translation>
    </message>
    <message>
      <source>Rome</source>
      <translation>Roma</translation>
    </message>
    <message>
      <source>Roughly how many neighbours t-SNE keeps near each point. About 30 suits a large set.</source>
      <translation>Aproximadamente, cuántos vecinos mantiene t-SNE cerca de cada punto. Unos 30 van bien en un conjunto grande.</translation>
    </message>
    <message>
      <source>Roughly the logarithm of how many different hidden states $h$ there are, if states nearer than $b$ count as one.</source>
      <translation>Más o menos, el logaritmo de cuántos estados ocultos $h$ hay, si los que distan menos de $b$ son uno.</translation>
    </message>
    <message>
      <source>Row %1 of “%2” (index %3) holds NaN, or a number beyond ±1e100. Mend that row or remove it.</source>
      <translation>La fila %1 de «%2» (índice %3) contiene NaN o un número fuera de ±1e100. Corrige esa fila o elimínala.</translation>
    </message>
    <message>
      <source>Row by row, this run less the other is %1 points, with a 95% interval of %2 to %3. The other run has %4.</source>
      <translation>Fila a fila, esta ejecución menos la otra da %1 puntos, con un intervalo del 95% de %2 a %3. La otra va con: %4.</translation>
    </message>
    <message>
      <source>Rows</source>
      <translation>Filas</translation>
    </message>
    <message>
      <source>Rows cut</source>
      <translation>Filas recortadas</translation>
    </message>
    <message>
      <source>Rows left out for having no label: %1.</source>
      <translation>Filas omitidas por no tener etiqueta: %1.</translation>
    </message>
    <message>
      <source>Rows of “%1” that have no label, and so are left out: %2. The first is number %3 in the file.</source>
      <translation>Filas de «%1» que no tienen etiqueta, y por eso se omiten: %2. La primera es la número %3 del archivo.</translation>
    </message>
    <message>
      <source>Rows of “%1” that have no single right option, and so are left out: %2.</source>
      <translation>Filas de «%1» que no tienen una única opción correcta, y por eso se omiten: %2.</translation>
    </message>
    <message>
      <source>Rows of “%1” whose text is empty: %2.</source>
      <translation>Filas de «%1» cuyo texto está vacío: %2.</translation>
    </message>
    <message>
      <source>Rows that lost their end, to stay within %2 tokens: %1.</source>
      <translation>Filas que perdieron su final para no pasar de %2 tokens: %1.</translation>
    </message>
    <message>
      <source>Rows that lost their middle, to fit the model's window of %2 tokens: %1.</source>
      <translation>Filas que perdieron su parte central para caber en la ventana de %2 tokens del modelo: %1.</translation>
    </message>
    <message>
      <source>Run %1</source>
      <translation>Ejecución %1</translation>
    </message>
    <message>
      <source>Running t-SNE</source>
      <translation>Ejecutando t-SNE</translation>
    </message>
    <message>
      <source>Runs are kept on disk, so a sweep resumes where it stopped.</source>
      <translation>Las ejecuciones se guardan en disco, así que un barrido se reanuda donde se detuvo.</translation>
    </message>
    <message>
      <source>Runs in the folder that are not part of this sweep, and stay unused: %1.</source>
      <translation>Ejecuciones de la carpeta que no forman parte de este barrido y quedan sin usar: %1.</translation>
    </message>
    <message>
      <source>Runs left out for having no value: %1.</source>
      <translation>Ejecuciones omitidas por no tener valor: %1.</translation>
    </message>
    <message>
      <source>Runs that version %1 of the lab made, and that are kept: %2.</source>
      <translation>Ejecuciones hechas por la versión %1 del laboratorio, que se conservan: %2.</translation>
    </message>
    <message>
      <source>Runs to do: %1. %2</source>
      <translation>Ejecuciones pendientes: %1. %2</translation>
    </message>
    <message>
      <source>Runs: %1</source>
      <translation>Ejecuciones: %1</translation>
    </message>
    <message>
      <source>S&amp;top it</source>
      <translation>&amp;Detener</translation>
    </message>
    <message>
      <source>Same topic</source>
      <translation>Mismo tema</translation>
    </message>
    <message>
      <source>Sample text</source>
      <translation>Texto de muestra</translation>
    </message>
    <message>
      <source>Sampling the posterior</source>
      <translation>Muestreando la posterior</translation>
    </message>
    <message>
      <source>Save &amp;as…</source>
      <translation>Guardar c&amp;omo…</translation>
    </message>
    <message>
      <source>Save a GIF of</source>
      <translation>Guardar un GIF de</translation>
    </message>
    <message>
      <source>Save a folder of frames in</source>
      <translation>Guardar una carpeta de fotogramas en</translation>
    </message>
    <message>
      <source>Save it as UTF-8, or name its encoding, as in encoding=windows-1252.</source>
      <translation>Guárdalo como UTF-8 o indica su codificación, como en encoding=windows-1252.</translation>
    </message>
    <message>
      <source>Save it as UTF-8.</source>
      <translation>Guárdalo como UTF-8.</translation>
    </message>
    <message>
      <source>Save the answer key</source>
      <translation>Guardar el solucionario</translation>
    </message>
    <message>
      <source>Save the answers that you typed in “%1”?</source>
      <translation>¿Guardar las respuestas que escribiste en «%1»?</translation>
    </message>
    <message>
      <source>Save the changes to “%1”?</source>
      <translation>¿Guardar los cambios en «%1»?</translation>
    </message>
    <message>
      <source>Save the frames of</source>
      <translation>Guardar los fotogramas de</translation>
    </message>
    <message>
      <source>Save the handout</source>
      <translation>Guardar la hoja de trabajo</translation>
    </message>
    <message>
      <source>Save the lesson that you are writing?</source>
      <translation>¿Guardar la lección que estás escribiendo?</translation>
    </message>
    <message>
      <source>Save your changes in a lab file?</source>
      <translation>¿Guardar tus cambios en un archivo de laboratorio?</translation>
    </message>
    <message>
      <source>Saved “%1”.</source>
      <translation>Se guardó «%1».</translation>
    </message>
    <message>
      <source>Saved “%1”. Edit it in any text editor; its first lines explain the format.</source>
      <translation>Se guardó «%1». Edítalo con cualquier editor de texto; sus primeras líneas explican el formato.</translation>
    </message>
    <message>
      <source>Score</source>
      <translation>Puntuación</translation>
    </message>
    <message>
      <source>Score, query alone</source>
      <translation>Puntuación, consulta sola</translation>
    </message>
    <message>
      <source>Score, with context</source>
      <translation>Puntuación, con contexto</translation>
    </message>
    <message>
      <source>Scores</source>
      <translation>Puntuación</translation>
    </message>
    <message>
      <source>Scores and testing</source>
      <translation>Puntuación y pruebas</translation>
    </message>
    <message>
      <source>Scoring</source>
      <translation>Puntuación</translation>
    </message>
    <message>
      <source>Second momentum</source>
      <translation>Segundo momento</translation>
    </message>
    <message>
      <source>Seed</source>
      <translation>Semilla</translation>
    </message>
    <message>
      <source>Seed and trials</source>
      <translation>Semilla y ensayos</translation>
    </message>
    <message>
      <source>Seed: the number that fixes all random draws. A result that holds for one seed only is luck.</source>
      <translation>Semilla: el número que fija todos los sorteos. Un resultado que solo vale para una semilla es suerte.</translation>
    </message>
    <message>
      <source>Seeds for each size</source>
      <translation>Semillas por tamaño</translation>
    </message>
    <message>
      <source>Seeds of transfer</source>
      <translation>Semillas de transf.</translation>
    </message>
    <message>
      <source>Seeing %1 votes %2 for %3.</source>
      <translation>Ver %1 da un voto de %2 a %3.</translation>
    </message>
    <message>
      <source>Seen, $Ũ$</source>
      <translation>Vista, $Ũ$</translation>
    </message>
    <message>
      <source>Seine</source>
      <translation>Sena</translation>
    </message>
    <message>
      <source>Selection</source>
      <translation>Selección</translation>
    </message>
    <message>
      <source>Separator</source>
      <translation>Separador</translation>
    </message>
    <message>
      <source>Sequence %1: starts in %2</source>
      <translation>Secuencia %1: empieza en %2</translation>
    </message>
    <message>
      <source>Sequence %1: starts in %2, leans to “%3”</source>
      <translation>Secuencia %1: empieza en %2, tiende a «%3»</translation>
    </message>
    <message>
      <source>Sequence and corpus: a sequence is a row of words, like a sentence. The corpus is all the sequences that the model is trained on.</source>
      <translation>Secuencia y corpus: una secuencia es una fila de palabras, como una frase. El corpus son todas las secuencias con las que se entrena el modelo.</translation>
    </message>
    <message>
      <source>Sequence length</source>
      <translation>Long. de secuencia</translation>
    </message>
    <message>
      <source>Sequence shown</source>
      <translation>Secuencia mostrada</translation>
    </message>
    <message>
      <source>Sequences</source>
      <translation>Secuencias</translation>
    </message>
    <message>
      <source>Sequences per task</source>
      <translation>Secuencias por tarea</translation>
    </message>
    <message>
      <source>Set</source>
      <translation>Fijado</translation>
    </message>
    <message>
      <source>Set and counted</source>
      <translation>Fijado y contado</translation>
    </message>
    <message>
      <source>Set “Your task's text” to Shown to read the rows.</source>
      <translation>Pon «Texto de tu tarea» en Visible para leer las filas.</translation>
    </message>
    <message>
      <source>Setting</source>
      <translation>Ajuste</translation>
    </message>
    <message>
      <source>Several tasks are nearest to the target, at %2.</source>
      <translation>Varias tareas son las más cercanas al objetivo, a %2.</translation>
    </message>
    <message>
      <source>Shard %1 of %2 is done.</source>
      <translation>El fragmento %1 de %2 ha terminado.</translation>
    </message>
    <message>
      <source>Share</source>
      <translation>Proporción</translation>
    </message>
    <message>
      <source>Share among the answers</source>
      <translation>Fracción entre respuestas</translation>
    </message>
    <message>
      <source>Share of %1 queries</source>
      <translation>Proporción de %1 consultas</translation>
    </message>
    <message>
      <source>Share of queries</source>
      <translation>Fracción de consultas</translation>
    </message>
    <message>
      <source>Share of questions</source>
      <translation>Fracción de preguntas</translation>
    </message>
    <message>
      <source>Share of the attention</source>
      <translation>Fracción de la atención</translation>
    </message>
    <message>
      <source>Share of the signal, $w_j^2$</source>
      <translation>Fracción de la señal, $w_j^2$</translation>
    </message>
    <message>
      <source>Share of words that</source>
      <translation>Palabras que</translation>
    </message>
    <message>
      <source>Share, query alone</source>
      <translation>Fracción por opción, consulta sola</translation>
    </message>
    <message>
      <source>Share, with context</source>
      <translation>Fracción por opción, con contexto</translation>
    </message>
    <message>
      <source>Sharpness</source>
      <translation>Nitidez</translation>
    </message>
    <message>
      <source>Shi et al., poster §3</source>
      <translation>Shi et al., póster §3</translation>
    </message>
    <message>
      <source>Shi et al., poster §4</source>
      <translation>Shi et al., póster §4</translation>
    </message>
    <message>
      <source>Shi et al., poster, after OpenWebText</source>
      <translation>Shi et al., póster, basado en OpenWebText</translation>
    </message>
    <message>
      <source>Shi et al., poster, after RULER</source>
      <translation>Shi et al., póster, basado en RULER</translation>
    </message>
    <message>
      <source>Shinano</source>
      <translation>Shinano</translation>
    </message>
    <message>
      <source>Short sequences</source>
      <translation>Secuencias cortas</translation>
    </message>
    <message>
      <source>Shorter</source>
      <translation>Menor</translation>
    </message>
    <message>
      <source>Shortest sequence</source>
      <translation>Secuencia más corta</translation>
    </message>
    <message>
      <source>Showing a prepared result</source>
      <translation>Se muestra un resultado preparado</translation>
    </message>
    <message>
      <source>Shown</source>
      <translation>Visible</translation>
    </message>
    <message>
      <source>Shown at %1 = %2.</source>
      <translation>Se muestra con %1 = %2.</translation>
    </message>
    <message>
      <source>Shows how one example tells a real model which of two tasks is meant.</source>
      <translation>Muestra cómo un ejemplo le dice a un modelo real cuál de dos tareas se pide.</translation>
    </message>
    <message>
      <source>Shows what a real model answers to a query, with and without demonstrations.</source>
      <translation>Muestra lo que un modelo real responde a una consulta, con demostraciones y sin ellas.</translation>
    </message>
    <message>
      <source>Silence the five darkest of its 144 heads. What happens to that loss?</source>
      <translation>Silencia las cinco más oscuras de sus 144 cabezas. ¿Qué pasa con esa pérdida?</translation>
    </message>
    <message>
      <source>Silence the top %1</source>
      <translation>Silenciar las %1 primeras</translation>
    </message>
    <message>
      <source>Silenced</source>
      <translation>Silenciada</translation>
    </message>
    <message>
      <source>Silenced heads</source>
      <translation>Cabezas silenciadas</translation>
    </message>
    <message>
      <source>Similar and dissimilar tasks</source>
      <translation>Tareas similares y distintas</translation>
    </message>
    <message>
      <source>Similar tasks</source>
      <translation>Tareas afines</translation>
    </message>
    <message>
      <source>Similarity</source>
      <translation>Similitud</translation>
    </message>
    <message>
      <source>Sinai</source>
      <translation>Sinaí</translation>
    </message>
    <message>
      <source>Slope</source>
      <translation>Pendiente</translation>
    </message>
    <message>
      <source>Slope %1, correlation %2. With %3 points, that may be noise.</source>
      <translation>Pendiente %1, correlación %2. Con %3 puntos, puede ser ruido.</translation>
    </message>
    <message>
      <source>Slope %1. Two points always lie on a line.</source>
      <translation>Pendiente %1. Dos puntos siempre se alinean.</translation>
    </message>
    <message>
      <source>Slope, for scaled states</source>
      <translation>Pendiente, con estados escalados</translation>
    </message>
    <message>
      <source>Slurm did not say whether job %1 has ended: %2</source>
      <translation>Slurm no indicó si el trabajo %1 ha terminado: %2</translation>
    </message>
    <message>
      <source>Slurm did not take the job: %1</source>
      <translation>Slurm no aceptó el trabajo: %1</translation>
    </message>
    <message>
      <source>Slurm job %1 is still waiting or running. Run this again when it has ended.</source>
      <translation>El trabajo %1 de Slurm sigue en cola o en marcha. Vuelve a ejecutar esto cuando termine.</translation>
    </message>
    <message>
      <source>So context works by tilting a count. Until now the answer has been 30% of each example. Suppose that it is only a few words.</source>
      <translation>El contexto, pues, inclina un recuento. Hasta ahora la respuesta era el 30% de cada ejemplo. Supón que son solo unas pocas palabras.</translation>
    </message>
    <message>
      <source>So far every training sequence had a new chain. Now let pre-training draw from a pool of only four.</source>
      <translation>Hasta ahora cada secuencia de entrenamiento tenía una cadena nueva. Ahora el preentrenamiento sorteará de un repertorio de solo cuatro.</translation>
    </message>
    <message>
      <source>So far, every word of a sequence got the same attention. A real transformer can learn which words to look at. Here are two larger models, one with attention frozen uniform and one free to learn it. Their loss is on another scale.</source>
      <translation>Hasta ahora, todas las palabras de una secuencia recibían la misma atención. Un transformer real puede aprender qué palabras mirar. Aquí hay dos modelos mayores: uno con atención uniforme fija y otro que la aprende. Su pérdida usa otra escala.</translation>
    </message>
    <message>
      <source>So the model's scores are all 0, and it predicts at random.</source>
      <translation>Así que todas las puntuaciones del modelo son 0, y predice al azar.</translation>
    </message>
    <message>
      <source>Some characters are drawn as boxes, since no installed font has them. Install %1, and start the lab again.</source>
      <translation>Algunos caracteres se dibujan como recuadros, porque ninguna fuente instalada los tiene. Instala %1 y vuelve a iniciar el laboratorio.</translation>
    </message>
    <message>
      <source>Some characters are drawn as boxes, since this page could not get a font for them.</source>
      <translation>Algunos caracteres se dibujan como recuadros, porque esta página no pudo obtener una fuente para ellos.</translation>
    </message>
    <message>
      <source>Some labels of “%1” differ only in the white space around them, and are read as one. A .tsv file of labels keeps them apart.</source>
      <translation>Algunas etiquetas de «%1» solo difieren en los espacios que las rodean y se leen como una sola. Un archivo .tsv de etiquetas las mantiene separadas.</translation>
    </message>
    <message>
      <source>Some of their labels are wrong on purpose.</source>
      <translation>Algunas de sus etiquetas son erróneas a propósito.</translation>
    </message>
    <message>
      <source>Some runs were refused. The column “refused” says why.</source>
      <translation>Se rechazaron algunas ejecuciones. La columna «refused» dice por qué.</translation>
    </message>
    <message>
      <source>Some steps need runs that take about %1. Without those, they are printed with no figures or numbers.</source>
      <translation>Algunos pasos necesitan ejecuciones que tardan alrededor de %1. Sin ellas, se imprimen sin figuras ni números.</translation>
    </message>
    <message>
      <source>Song et al., Assumption 2</source>
      <translation>Song et al., supuesto 2</translation>
    </message>
    <message>
      <source>Song et al., Assumption 2 and §4</source>
      <translation>Song et al., supuesto 2 y §4</translation>
    </message>
    <message>
      <source>Song et al., Assumption 2, on a real model</source>
      <translation>Song et al., supuesto 2, en un modelo real</translation>
    </message>
    <message>
      <source>Song et al., Fig. 3, on a real model</source>
      <translation>Song et al., fig. 3, en un modelo real</translation>
    </message>
    <message>
      <source>Song et al., Fig. 4</source>
      <translation>Song et al., fig. 4</translation>
    </message>
    <message>
      <source>Song et al., Fig. 4, Tables 3 and 4</source>
      <translation>Song et al., fig. 4, tablas 3 y 4</translation>
    </message>
    <message>
      <source>Song et al., eq 6, App. D, Figs 6 and 7</source>
      <translation>Song et al., ec. 6, ap. D, figs. 6 y 7</translation>
    </message>
    <message>
      <source>Song et al., §2.1, eq 1, Figs 2 and 5</source>
      <translation>Song et al., §2.1, ec. 1, figs. 2 y 5</translation>
    </message>
    <message>
      <source>Song et al., §2.3 and App. F, eqs 8 and 43</source>
      <translation>Song et al., §2.3 y ap. F, ecs. 8 y 43</translation>
    </message>
    <message>
      <source>Song et al., §2.3, eqs 6 and 7</source>
      <translation>Song et al., §2.3, ecs. 6 y 7</translation>
    </message>
    <message>
      <source>Song et al., §3.2, Claim 1, Fig. 3</source>
      <translation>Song et al., §3.2, afirmación 1, fig. 3</translation>
    </message>
    <message>
      <source>Song et al., §3.2, eq 10</source>
      <translation>Song et al., §3.2, ec. 10</translation>
    </message>
    <message>
      <source>Song et al., §4, Theorem 1</source>
      <translation>Song et al., §4, teorema 1</translation>
    </message>
    <message>
      <source>Song et al., §5.1, App. E, Fig. 4</source>
      <translation>Song et al., §5.1, ap. E, fig. 4</translation>
    </message>
    <message>
      <source>Song et al., §5.2, Table 1</source>
      <translation>Song et al., §5.2, tabla 1</translation>
    </message>
    <message>
      <source>Song et al., §5.2, Tables 1 and 2</source>
      <translation>Song et al., §5.2, tablas 1 y 2</translation>
    </message>
    <message>
      <source>Song et al., §5; Min et al. 2022</source>
      <translation>Song et al., §5; Min et al. 2022</translation>
    </message>
    <message>
      <source>Spaces</source>
      <translation>Espacios</translation>
    </message>
    <message>
      <source>Splits the loss at each context length into Bayes risk and approximation loss, and finds the best length.</source>
      <translation>Descompone la pérdida de cada longitud de contexto en riesgo de Bayes y pérdida de aproximación, y halla la mejor longitud.</translation>
    </message>
    <message>
      <source>Stacked</source>
      <translation>Apilado</translation>
    </message>
    <message>
      <source>Stacked and linear prompts: a stacked prompt puts all words in one row. A linear prompt pairs each input with its answer, and mixes only the answers.</source>
      <translation>Prompts apilados y lineales: uno apilado pone todas las palabras en una fila. Uno lineal empareja cada entrada con su respuesta y solo mezcla las respuestas.</translation>
    </message>
    <message>
      <source>Stacked or linear</source>
      <translation>Apilado o lineal</translation>
    </message>
    <message>
      <source>Stacked, $a_i$</source>
      <translation>Apilado, $a_i$</translation>
    </message>
    <message>
      <source>Stacked, uniform</source>
      <translation>Apilado, uniforme</translation>
    </message>
    <message>
      <source>Standard error</source>
      <translation>Error estándar</translation>
    </message>
    <message>
      <source>Standard error (s.e.): how far a measured average typically lies from the true one, by chance alone.</source>
      <translation>Error estándar (e.e.): cuánto suele alejarse una media medida de la verdadera, solo por azar.</translation>
    </message>
    <message>
      <source>Stars: lowest loss. Bands: ±1 s.e.</source>
      <translation>Estrellas: menor pérdida. Bandas: ±1 e.e.</translation>
    </message>
    <message>
      <source>Step</source>
      <translation>Paso</translation>
    </message>
    <message>
      <source>Step %1 FAILS: %2</source>
      <translation>El paso %1 FALLA: %2</translation>
    </message>
    <message>
      <source>Step %1 holds: %2</source>
      <translation>El paso %1 se cumple: %2</translation>
    </message>
    <message>
      <source>Step %1 of %2.</source>
      <translation>Paso %1 de %2.</translation>
    </message>
    <message>
      <source>Step %1, on a new chain. A good guess at the next symbol is what followed the same symbol before.</source>
      <translation>Paso %1, en una cadena nueva. Una buena apuesta para el próximo símbolo es lo que antes siguió al mismo.</translation>
    </message>
    <message>
      <source>Step %1. The concept is “%2” (see the underlined answers), and the query starts in %3. So the next word should be “%4”.</source>
      <translation>Paso %1. El concepto es «%2» (mira las respuestas subrayadas), y la consulta empieza en %3. La próxima palabra debería ser «%4».</translation>
    </message>
    <message>
      <source>Step %1: %2</source>
      <translation>Paso %1: %2</translation>
    </message>
    <message>
      <source>Step %1: %2 above the floor.</source>
      <translation>Paso %1: %2 sobre el piso.</translation>
    </message>
    <message>
      <source>Step %1: %2 on new chains, where counting gets %3 and Bayes %4.</source>
      <translation>Paso %1: %2 en cadenas nuevas, donde contar da %3 y Bayes %4.</translation>
    </message>
    <message>
      <source>Step %1: a topic votes %2 for itself, %3 for others.</source>
      <translation>Paso %1: un tema vota %2 por sí mismo, %3 por otros.</translation>
    </message>
    <message>
      <source>Step %1: the query has %2 of the attention.</source>
      <translation>Paso %1: la consulta tiene %2 de la atención.</translation>
    </message>
    <message>
      <source>Steps</source>
      <translation>Pasos</translation>
    </message>
    <message>
      <source>Steps for tokens</source>
      <translation>Pasos de tokens</translation>
    </message>
    <message>
      <source>Steps to learn the weights</source>
      <translation>Pasos para los pesos</translation>
    </message>
    <message>
      <source>Still short of %1</source>
      <translation>Aún sin llegar a %1</translation>
    </message>
    <message>
      <source>Still training.</source>
      <translation>Aún entrenando.</translation>
    </message>
    <message>
      <source>Stop learning</source>
      <translation>Detener</translation>
    </message>
    <message>
      <source>Strongest heads</source>
      <translation>Cabezas más fuertes</translation>
    </message>
    <message>
      <source>Strongest rival</source>
      <translation>Rival más fuerte</translation>
    </message>
    <message>
      <source>Submitted shards %1 as Slurm job %2. Run this again to gather them. Their logs are in “%3”.</source>
      <translation>Se enviaron los fragmentos %1 como trabajo %2 de Slurm. Vuelve a ejecutar esto para reunirlos. Sus registros están en «%3».</translation>
    </message>
    <message>
      <source>Subset</source>
      <translation>Subconjunto</translation>
    </message>
    <message>
      <source>Subtask</source>
      <translation>Subtarea</translation>
    </message>
    <message>
      <source>Subtasks</source>
      <translation>Subtareas</translation>
    </message>
    <message>
      <source>Sugarloaf</source>
      <translation>Corcovado</translation>
    </message>
    <message>
      <source>Sum</source>
      <translation>Suma</translation>
    </message>
    <message>
      <source>Summary fields</source>
      <translation>Campos del resumen</translation>
    </message>
    <message>
      <source>Suppose that you have a little data for a new task of your own, and a hundred other data sets. You can afford to fine-tune on three of them.</source>
      <translation>Supón que tienes unos pocos datos de una tarea nueva, y otros cien conjuntos de datos. Puedes permitirte un ajuste fino con tres de ellos.</translation>
    </message>
    <message>
      <source>Swap</source>
      <translation>Cambiar</translation>
    </message>
    <message>
      <source>Sweep: one experiment run again and again with different settings, to see how its result changes.</source>
      <translation>Barrido: un experimento que se ejecuta una y otra vez con distintos ajustes, para ver cómo cambia su resultado.</translation>
    </message>
    <message>
      <source>Sweeping</source>
      <translation>Barrido en curso</translation>
    </message>
    <message>
      <source>Sweeps</source>
      <translation>Barridos</translation>
    </message>
    <message>
      <source>Sweeps run when you ask</source>
      <translation>Los barridos se ejecutan cuando lo pides</translation>
    </message>
    <message>
      <source>Symbols</source>
      <translation>Símbolos</translation>
    </message>
    <message>
      <source>Symbols read</source>
      <translation>Símbolos leídos</translation>
    </message>
    <message>
      <source>TREC lines</source>
      <translation>Líneas de TREC</translation>
    </message>
    <message>
      <source>Table 1</source>
      <translation>Tabla 1</translation>
    </message>
    <message>
      <source>Table 1: %1</source>
      <translation>Tabla 1: %1</translation>
    </message>
    <message>
      <source>Table 2, measured and as published</source>
      <translation>Tabla 2, medida y publicada</translation>
    </message>
    <message>
      <source>Table with a header</source>
      <translation>Tabla con encabezado</translation>
    </message>
    <message>
      <source>Table with no header</source>
      <translation>Tabla sin encabezado</translation>
    </message>
    <message>
      <source>Tables</source>
      <translation>Tablas</translation>
    </message>
    <message>
      <source>Take a sample of the vectors.</source>
      <translation>Toma una muestra de los vectores.</translation>
    </message>
    <message>
      <source>Take any word: all are equally likely</source>
      <translation>Con cualquiera: son equiprobables</translation>
    </message>
    <message>
      <source>Take the commonest topic and country around it</source>
      <translation>Con el tema y el país más comunes a su alrededor</translation>
    </message>
    <message>
      <source>Takes</source>
      <translation>Admite</translation>
    </message>
    <message>
      <source>Target</source>
      <translation>Objetivo</translation>
    </message>
    <message>
      <source>Target again</source>
      <translation>Objetivo bis</translation>
    </message>
    <message>
      <source>Target topic</source>
      <translation>Tema objetivo</translation>
    </message>
    <message>
      <source>Task</source>
      <translation>Tarea</translation>
    </message>
    <message>
      <source>Task %1</source>
      <translation>Tarea %1</translation>
    </message>
    <message>
      <source>Task %1 is learned nearest to the target, but task %2 is the most like it.</source>
      <translation>La tarea %1 se aprende más cerca del objetivo, pero la %2 es la que más se le parece.</translation>
    </message>
    <message>
      <source>Task %1 is the most like the target, and it is learned nearest to it.</source>
      <translation>La tarea %1 es la más parecida al objetivo, y se aprende más cerca de él.</translation>
    </message>
    <message>
      <source>Task %1 lies nearest to the target here, but task %2 is as near, within the noise.</source>
      <translation>Aquí la tarea %1 es la más cercana al objetivo, pero la %2 la iguala, dentro del ruido.</translation>
    </message>
    <message>
      <source>Task 1 comes near, and task 6 moves off</source>
      <translation>La tarea 1 se acerca y la 6 se aleja</translation>
    </message>
    <message>
      <source>Task 1 lies [[distance.0]] from the target, and task 6 lies [[distance.5]]. The tokens were never told the similarities, yet their ranking follows the true one (correlation [[rank_correlation]]). Trust the right-hand figure: the map keeps neighbours, not distances.</source>
      <translation>La tarea 1 está a [[distance.0]] del objetivo, y la 6, a [[distance.5]]. Los tokens nunca conocieron las similitudes, pero su orden sigue al verdadero (correlación [[rank_correlation]]). Fíate de la figura derecha: el mapa conserva vecinos, no distancias.</translation>
    </message>
    <message>
      <source>Task 6 comes near, and task 1 moves off</source>
      <translation>La tarea 6 se acerca y la 1 se aleja</translation>
    </message>
    <message>
      <source>Task layout</source>
      <translation>Disposición de la tarea</translation>
    </message>
    <message>
      <source>Task: one kind of problem, with its own data. A toy task mixes the target concept with one rival, and a real one may be to tell good film reviews from bad.</source>
      <translation>Tarea: un tipo de problema, con sus propios datos. Una de juguete mezcla el concepto objetivo con un rival, y una real puede ser distinguir reseñas de cine buenas y malas.</translation>
    </message>
    <message>
      <source>Tasks</source>
      <translation>Tareas</translation>
    </message>
    <message>
      <source>Tasks and Theorem 1</source>
      <translation>Tareas y teorema 1</translation>
    </message>
    <message>
      <source>Tasks and training</source>
      <translation>Tareas y entrenamiento</translation>
    </message>
    <message>
      <source>Tasks favour the target, $c_1$ (A6)</source>
      <translation>Tareas afines al objetivo, $c_1$ (S6)</translation>
    </message>
    <message>
      <source>Tasks fine-tuned on</source>
      <translation>Tareas del ajuste fino</translation>
    </message>
    <message>
      <source>Tasks, first seed</source>
      <translation>Tareas, 1.ª semilla</translation>
    </message>
    <message>
      <source>Telling what is really needed takes %1 trials or more.</source>
      <translation>Saber lo que de verdad hace falta requiere %1 ensayos o más.</translation>
    </message>
    <message>
      <source>Template</source>
      <translation>Plantilla</translation>
    </message>
    <message>
      <source>Test</source>
      <translation>Prueba</translation>
    </message>
    <message>
      <source>Test rows</source>
      <translation>Filas de prueba</translation>
    </message>
    <message>
      <source>Test rows, at most</source>
      <translation>Máx. filas de prueba</translation>
    </message>
    <message>
      <source>Testing after %1</source>
      <translation>Evaluando tras %1</translation>
    </message>
    <message>
      <source>Testing before fine-tuning</source>
      <translation>Evaluando antes del ajuste fino</translation>
    </message>
    <message>
      <source>Testing the other run</source>
      <translation>Probando la otra ejecución</translation>
    </message>
    <message>
      <source>Testing the tokens</source>
      <translation>Evaluando los tokens</translation>
    </message>
    <message>
      <source>Testing with $k$ = %1</source>
      <translation>Evaluando con $k$ = %1</translation>
    </message>
    <message>
      <source>Tests a real model on a task, with more and more demonstrations.</source>
      <translation>Prueba un modelo real en una tarea, con cada vez más demostraciones.</translation>
    </message>
    <message>
      <source>Tests whether the best context length grows with the data and the width, and shrinks with the locality.</source>
      <translation>Comprueba si la mejor longitud de contexto crece con los datos y el ancho, y baja con la localidad.</translation>
    </message>
    <message>
      <source>Text</source>
      <translation>Texto</translation>
    </message>
    <message>
      <source>Text and lengths</source>
      <translation>Texto y longitudes</translation>
    </message>
    <message>
      <source>Text fields</source>
      <translation>Campos de texto</translation>
    </message>
    <message>
      <source>Text: %1</source>
      <translation>Texto: %1</translation>
    </message>
    <message>
      <source>Texts, with a label file</source>
      <translation>Textos, con archivo de etiquetas</translation>
    </message>
    <message>
      <source>That is by Euclidean distance.</source>
      <translation>Según la distancia euclídea.</translation>
    </message>
    <message>
      <source>That lesson is done. The next is “%1”.</source>
      <translation>Lección terminada. La siguiente es «%1».</translation>
    </message>
    <message>
      <source>That prompt gets this class, counted from 0.</source>
      <translation>Ese prompt recibe esta clase, contada desde 0.</translation>
    </message>
    <message>
      <source>The %1 axis is logarithmic, so it cannot reach %2. Raise that end, or make the axis linear.</source>
      <translation>El eje %1 es logarítmico, así que no puede llegar a %2. Sube ese extremo o haz lineal el eje.</translation>
    </message>
    <message>
      <source>The %1 axis must start below its end, not go from %2 to %3.</source>
      <translation>El eje %1 debe empezar por debajo de su final, no ir de %2 a %3.</translation>
    </message>
    <message>
      <source>The %1 tasks most like the target are learned nearest to it, in no clear order.</source>
      <translation>Las %1 tareas más parecidas al objetivo se aprenden más cerca, sin orden claro.</translation>
    </message>
    <message>
      <source>The %2 axis of the figure %1 holds names, so it has no range or log scale.</source>
      <translation>El eje %2 de la figura %1 contiene nombres, así que no tiene rango ni escala logarítmica.</translation>
    </message>
    <message>
      <source>The -ing form</source>
      <translation>El gerundio</translation>
    </message>
    <message>
      <source>The Bayes risk $R$ is a perfect learner's loss, if it sees a share $v$ of the subtasks. A real one adds the approximation loss $A$.</source>
      <translation>El riesgo de Bayes $R$ es la pérdida de un aprendiz perfecto que ve una fracción $v$ de las subtareas. Uno real añade la de aproximación, $A$.</translation>
    </message>
    <message>
      <source>The Bayes risk $R$ is the noise plus the signal of the hidden inputs. The second term is the price of learning $l$ weights.</source>
      <translation>El riesgo de Bayes $R$ es el ruido más la señal de las entradas ocultas. El segundo término es el precio de aprender $l$ pesos.</translation>
    </message>
    <message>
      <source>The Concepts tab learns a few made-up words for each task. Do they help the model on new examples of that task?</source>
      <translation>La pestaña Conceptos aprende unas palabras inventadas para cada tarea. ¿Ayudan al modelo con ejemplos nuevos de esa tarea?</translation>
    </message>
    <message>
      <source>The Dirichlet parameter of a chain's rows. A small one gives each symbol few successors.</source>
      <translation>El parámetro de Dirichlet de las filas de una cadena. Uno pequeño da a cada símbolo pocos sucesores.</translation>
    </message>
    <message>
      <source>The JSON that starts here is cut off or has a slip, such as a comma too many. Mend it, or write one row to a line.</source>
      <translation>El JSON que empieza aquí está cortado o tiene un error, como una coma de más. Corrígelo, o escribe una fila por línea.</translation>
    </message>
    <message>
      <source>The answer</source>
      <translation>La respuesta</translation>
    </message>
    <message>
      <source>The answer is “%1”.</source>
      <translation>La respuesta es «%1».</translation>
    </message>
    <message>
      <source>The answers are open: a row lists those that count as right.</source>
      <translation>Las respuestas son abiertas: cada fila da las que cuentan como correctas.</translation>
    </message>
    <message>
      <source>The answers to compare after the query, with commas between them. Put one that holds a comma in double quotes.</source>
      <translation>Las respuestas que se comparan tras la consulta, separadas por comas. Si una contiene una coma, ponla entre comillas dobles.</translation>
    </message>
    <message>
      <source>The attention of the words, added up by kind.</source>
      <translation>La atención de las palabras, sumada por tipo.</translation>
    </message>
    <message>
      <source>The attention that each example gets, and last the query. They are rescaled to sum to 1, and override the weighting.</source>
      <translation>La atención que recibe cada ejemplo y, al final, la consulta. Se reescalan para sumar 1 y prevalecen sobre la ponderación.</translation>
    </message>
    <message>
      <source>The bars share the scores out among the answers.</source>
      <translation>Las barras reparten las puntuaciones entre las respuestas.</translation>
    </message>
    <message>
      <source>The bars show what “%1” (boxed) reads (percent, square-root scale).</source>
      <translation>Las barras muestran qué lee «%1» (en el recuadro; porcentaje, escala de raíz cuadrada).</translation>
    </message>
    <message>
      <source>The bars show what “%1” (boxed) reads, as the heads' mean (percent, square-root scale).</source>
      <translation>Las barras muestran qué lee «%1» (en el recuadro), como media de las cabezas (porcentaje, escala de raíz cuadrada).</translation>
    </message>
    <message>
      <source>The baseline is left out. %1</source>
      <translation>Se omite la referencia. %1</translation>
    </message>
    <message>
      <source>The best length grows</source>
      <translation>La mejor longitud crece</translation>
    </message>
    <message>
      <source>The best length shrinks</source>
      <translation>La mejor longitud baja</translation>
    </message>
    <message>
      <source>The best length stays the same</source>
      <translation>La mejor longitud no cambia</translation>
    </message>
    <message>
      <source>The best score wins, and nothing is trained. Open answers must match exactly.</source>
      <translation>Gana la mejor puntuación y no se entrena nada. Las respuestas abiertas deben coincidir.</translation>
    </message>
    <message>
      <source>The best scores tie, and chance picks “%1”. The right word is “%2”.</source>
      <translation>Las mejores puntuaciones empatan, y el azar elige «%1». La palabra correcta es «%2».</translation>
    </message>
    <message>
      <source>The bound against the measured failure rate</source>
      <translation>La cota frente a la tasa de fallo medida</translation>
    </message>
    <message>
      <source>The bound is 1: no help.</source>
      <translation>La cota es 1: no ayuda.</translation>
    </message>
    <message>
      <source>The bundled tasks</source>
      <translation>Las tareas incluidas</translation>
    </message>
    <message>
      <source>The capital</source>
      <translation>La capital</translation>
    </message>
    <message>
      <source>The cells show “%1”, with any interval in brackets.</source>
      <translation>Las celdas muestran «%1», con su intervalo entre corchetes si lo hay.</translation>
    </message>
    <message>
      <source>The chains</source>
      <translation>Las cadenas</translation>
    </message>
    <message>
      <source>The chance that a concept gives its own topic. It must be more than an even share.</source>
      <translation>La probabilidad de que un concepto dé su propio tema. Debe superar la de un reparto uniforme.</translation>
    </message>
    <message>
      <source>The chance that a parity label is flipped, or the variance of the linear world's noise.</source>
      <translation>La probabilidad de que se invierta una etiqueta de paridad, o la varianza del ruido del mundo lineal.</translation>
    </message>
    <message>
      <source>The chance that a word is hidden in training, for the model to guess.</source>
      <translation>La probabilidad de que una palabra se oculte al entrenar, para que el modelo la adivine.</translation>
    </message>
    <message>
      <source>The chance that a word keeps the class of its sequence's first word.</source>
      <translation>La probabilidad de que una palabra conserve la clase de la primera de su secuencia.</translation>
    </message>
    <message>
      <source>The chance that a word keeps the first word's class, and that it takes any one other.</source>
      <translation>La probabilidad de que una palabra conserve la clase de la primera, y la de que tome cada una de las otras.</translation>
    </message>
    <message>
      <source>The chance that an answer has any other topic than the prompt's concept.</source>
      <translation>La probabilidad de que una respuesta sea de otro tema que el concepto del prompt.</translation>
    </message>
    <message>
      <source>The chance that an example's whole answer has another topic than the target. On a real model, it is the chance that its label is another one.</source>
      <translation>La probabilidad de que toda la respuesta de un ejemplo tenga un tema distinto del objetivo. En un modelo real, es la probabilidad de que su etiqueta sea otra.</translation>
    </message>
    <message>
      <source>The change to try is how the step starts. Choose another value.</source>
      <translation>El cambio que probar coincide con el inicio del paso. Elige otro valor.</translation>
    </message>
    <message>
      <source>The class</source>
      <translation>La clase</translation>
    </message>
    <message>
      <source>The class is %1 right alone, and %2 with context.</source>
      <translation>Acierta la clase el %1 sin contexto, y el %2 con él.</translation>
    </message>
    <message>
      <source>The class is lost</source>
      <translation>Se pierde la clase</translation>
    </message>
    <message>
      <source>The class is right only [[class_accuracy_icl%]] of the time: the model now answers with the example's country. So later parts of a prompt must count for more. The paper behind this lab (Song et al.) assumes that they do.</source>
      <translation>La clase solo acierta el [[class_accuracy_icl%]] de las veces: el modelo responde ahora con el país del ejemplo. Así que el final de un prompt debe contar más. El artículo en que se basa este laboratorio (Song et al.) lo da por supuesto.</translation>
    </message>
    <message>
      <source>The class is safe once the query's visible part outvotes the example. That happens at a weight of [[class_safe_weight]]. The next figure tries every weight for the query, far beyond that point.</source>
      <translation>La clase está a salvo cuando la parte visible de la consulta gana en votos al ejemplo. Eso ocurre con un peso de [[class_safe_weight]]. La figura siguiente prueba todos los pesos de la consulta, mucho más allá de ese punto.</translation>
    </message>
    <message>
      <source>The class is still right only [[class_accuracy_icl%]] of the time. Three tenths of the query are masks, which vote for no country. So the query casts 0.55 × 0.7 = 0.385 against the example's 0.45. Rising is not enough.</source>
      <translation>La clase sigue acertando solo el [[class_accuracy_icl%]] de las veces. Tres décimos de la consulta son máscaras, que no votan por ningún país. Así, la consulta aporta 0,55 × 0,7 = 0,385 frente al 0,45 del ejemplo. No basta con crecer.</translation>
    </message>
    <message>
      <source>The closed form would have this topic accuracy with context if the topics' counts were Gaussian. It is null unless prompt_topics and wrong_examples are 0.</source>
      <translation>La forma cerrada tendría esta exactitud de tema con contexto si los recuentos de los temas fueran gaussianos. Es nulo salvo que prompt_topics y wrong_examples sean 0.</translation>
    </message>
    <message>
      <source>The command for this page is on the clipboard.</source>
      <translation>El comando de esta página está en el portapapeles.</translation>
    </message>
    <message>
      <source>The config.json of %1 is cut off or wrong, at “%2”. Copy or download it again.</source>
      <translation>El config.json de %1 está truncado o es erróneo, en «%2». Cópialo o descárgalo de nuevo.</translation>
    </message>
    <message>
      <source>The context length in the picture of the task. 0 follows the best length. Clicking a point of the loss sets it.</source>
      <translation>La longitud de contexto en la imagen de la tarea. Con 0 sigue a la mejor longitud. Se fija al hacer clic en un punto de la pérdida.</translation>
    </message>
    <message>
      <source>The continent</source>
      <translation>El continente</translation>
    </message>
    <message>
      <source>The correlation is [[correlation]], and the slope [[slope]]. What the state gains in information, the prediction loses in error. So entropy measures how much of its context a model really uses.</source>
      <translation>La correlación es [[correlation]], y la pendiente, [[slope]]. Lo que el estado gana en información, la predicción lo pierde en error. Así, la entropía mide cuánto de su contexto usa de verdad un modelo.</translation>
    </message>
    <message>
      <source>The country</source>
      <translation>El país</translation>
    </message>
    <message>
      <source>The curve fills in as the learners finish.</source>
      <translation>La curva se completa al acabar los aprendices.</translation>
    </message>
    <message>
      <source>The demonstrations harm the right answer, “%1”.</source>
      <translation>Las demostraciones perjudican a la respuesta correcta, «%1».</translation>
    </message>
    <message>
      <source>The demonstrations' labels</source>
      <translation>Etiquetas de las demostraciones</translation>
    </message>
    <message>
      <source>The dev curves use only %1 sequences.</source>
      <translation>Las curvas de validación usan solo %1 secuencias.</translation>
    </message>
    <message>
      <source>The eight examples still win</source>
      <translation>Aún ganan los ocho ejemplos</translation>
    </message>
    <message>
      <source>The eight of Table 1</source>
      <translation>Las ocho de la tabla 1</translation>
    </message>
    <message>
      <source>The empty lines and any title of “%1” are skipped.</source>
      <translation>Se omiten las líneas vacías de «%1» y su título, si lo tiene.</translation>
    </message>
    <message>
      <source>The encoder's weights grew without bound. Lower learning_rate.</source>
      <translation>Los pesos del codificador crecieron sin límite. Baja learning_rate.</translation>
    </message>
    <message>
      <source>The encoding of your own text files, such as windows-1252 or gb18030. A file that starts with a byte order mark is read as that mark says.</source>
      <translation>La codificación de tus archivos de texto, como windows-1252 o gb18030. Un archivo que empieza con una marca de orden de bytes se lee como indica esa marca.</translation>
    </message>
    <message>
      <source>The entropy is measured at this bandwidth: the one given, or else the automatic one.</source>
      <translation>La entropía se mide con este ancho de banda: el indicado o, si no, el automático.</translation>
    </message>
    <message>
      <source>The entropy is within 10% of its ceiling, ln $N$ = %1. A plateau there is the estimator's, not the model's: raise the bandwidth, or use more states.</source>
      <translation>La entropía está a menos del 10% de su techo, ln $N$ = %1. Una meseta ahí es del estimador, no del modelo: sube el ancho de banda o usa más estados.</translation>
    </message>
    <message>
      <source>The entropy of N states cannot exceed this, which is ln N nats.</source>
      <translation>La entropía de N estados no puede superar este valor, que es ln N nats.</translation>
    </message>
    <message>
      <source>The exact loss is lowest at $l$ = %1.</source>
      <translation>La pérdida exacta es mínima en $l$ = %1.</translation>
    </message>
    <message>
      <source>The exact posterior predicts a wrong topic with at most this probability, by a Chernoff and union bound.</source>
      <translation>La posterior exacta predice un tema erróneo con esta probabilidad como máximo, según una cota de Chernoff y de la unión.</translation>
    </message>
    <message>
      <source>The exact prompt</source>
      <translation>El prompt exacto</translation>
    </message>
    <message>
      <source>The example picks the topic, and the query picks the class. The toy was built to work like that. Next we ask a real model, which was trained only to guess the next piece of a text.</source>
      <translation>El ejemplo elige el tema, y la consulta elige la clase. El juguete se construyó para funcionar así. Ahora preguntamos a un modelo real, entrenado solo para adivinar el siguiente trozo de un texto.</translation>
    </message>
    <message>
      <source>The example supplies the topic, and the query the class, so attention must be shared between them. With too little on the query, the class is lost; with too much, the topic. The query must stand out, but the examples need not differ.</source>
      <translation>El ejemplo aporta el tema, y la consulta, la clase, así que deben repartirse la atención. Con muy poca en la consulta se pierde la clase; con demasiada, el tema. La consulta debe destacar, pero los ejemplos no tienen por qué diferir.</translation>
    </message>
    <message>
      <source>The example's answers (underlined) pile up on one topic, so dish wins. The query's words count double (they get more attention), so India still wins. That is in-context learning. Point at a score to see what feeds it.</source>
      <translation>Las respuestas del ejemplo (subrayadas) se acumulan en un tema, y gana plato. Las palabras de la consulta cuentan el doble (reciben más atención), y sigue ganando India. Eso es aprender en contexto. Señala una puntuación para ver de dónde sale.</translation>
    </message>
    <message>
      <source>The example's country</source>
      <translation>El país del ejemplo</translation>
    </message>
    <message>
      <source>The examples give the topic, and the query gives the class. Too little attention on either loses the whole word.</source>
      <translation>Los ejemplos dan el tema, y la consulta, la clase. Con poca atención en cualquiera de los dos se pierde la palabra entera.</translation>
    </message>
    <message>
      <source>The examples of that prompt by their numbers, from the first to the last. Any that are left out follow in their own order.</source>
      <translation>Los ejemplos de ese prompt por su número, del primero al último. Los que se omitan van después, en su propio orden.</translation>
    </message>
    <message>
      <source>The examples show</source>
      <translation>Los ejemplos son de</translation>
    </message>
    <message>
      <source>The examples supply the topic and the query supplies the class, so the right word needs attention on both.</source>
      <translation>Los ejemplos aportan el tema y la consulta la clase, así que acertar la palabra exige atender a ambos.</translation>
    </message>
    <message>
      <source>The explanation needs a finished run. Start it, or go on without it.</source>
      <translation>La explicación necesita una ejecución terminada. Iníciala, o sigue sin ella.</translation>
    </message>
    <message>
      <source>The fewest words in a sequence. Each sequence draws its own length.</source>
      <translation>El mínimo de palabras de una secuencia. Cada una recibe su propia longitud al azar.</translation>
    </message>
    <message>
      <source>The field that holds a row's label or answer.</source>
      <translation>El campo que contiene la etiqueta o la respuesta de una fila.</translation>
    </message>
    <message>
      <source>The field that lists a row's options, or one field for each option.</source>
      <translation>El campo con la lista de opciones de una fila, o un campo por opción.</translation>
    </message>
    <message>
      <source>The field “%1” is named twice. Name it once, in text_fields, label_field or option_fields.</source>
      <translation>El campo «%1» se indica dos veces. Indícalo una sola vez, en text_fields, label_field u option_fields.</translation>
    </message>
    <message>
      <source>The fields that make a row's text, in order, with commas between them. A table's columns may be given by number, from 1.</source>
      <translation>Los campos que forman el texto de una fila, en orden y separados por comas. Las columnas de una tabla pueden darse por su número, desde 1.</translation>
    </message>
    <message>
      <source>The figure %1 has no %2 axis.</source>
      <translation>La figura %1 no tiene eje %2.</translation>
    </message>
    <message>
      <source>The figure %1 has no colour bar.</source>
      <translation>La figura %1 no tiene barra de color.</translation>
    </message>
    <message>
      <source>The figure %1 has no series “%2”. Its series are: %3.</source>
      <translation>La figura %1 no tiene la serie «%2». Sus series son: %3.</translation>
    </message>
    <message>
      <source>The figures and numbers are left out, because the model %1 is not downloaded. Open this step in the lab to download it.</source>
      <translation>Se omiten las figuras y los números porque el modelo %1 no está descargado. Abre este paso en el laboratorio para descargarlo.</translation>
    </message>
    <message>
      <source>The figures and numbers are left out, because they need a long run. Open this step in the lab to start it.</source>
      <translation>Se omiten las figuras y los números porque necesitan una ejecución larga. Abre este paso en el laboratorio para iniciarla.</translation>
    </message>
    <message>
      <source>The figures and numbers are left out, because they need a new run on a real model. Print it from the desktop version of the lab.</source>
      <translation>Se omiten las figuras y los números porque necesitan una ejecución nueva con un modelo real. Imprímela desde la versión de escritorio del laboratorio.</translation>
    </message>
    <message>
      <source>The first</source>
      <translation>Las primeras</translation>
    </message>
    <message>
      <source>The first and the last example weigh the same, within the noise.</source>
      <translation>El primer ejemplo y el último pesan igual, dentro del ruido.</translation>
    </message>
    <message>
      <source>The first answer</source>
      <translation>La primera respuesta</translation>
    </message>
    <message>
      <source>The first is the target.</source>
      <translation>La primera es el objetivo.</translation>
    </message>
    <message>
      <source>The first of the sequences that the Corpus page spells out. Sequences count from 1.</source>
      <translation>La primera de las secuencias que muestra la página Corpus. Se cuentan desde 1.</translation>
    </message>
    <message>
      <source>The first row of “%1” counts up, and is read as a header.</source>
      <translation>La primera fila de «%1» tiene números consecutivos y se lee como encabezado.</translation>
    </message>
    <message>
      <source>The first row of “%1” counts up, but is read as a concept. If it is a header, remove it.</source>
      <translation>La primera fila de «%1» va contando, pero se lee como un concepto. Si es un encabezado, quítala.</translation>
    </message>
    <message>
      <source>The first row of “%1” counts up, but is read as a point. If it is a header, remove it.</source>
      <translation>La primera fila de «%1» tiene números consecutivos, pero se lee como un punto. Si es un encabezado, elimínala.</translation>
    </message>
    <message>
      <source>The first row that is tested</source>
      <translation>La primera fila que se prueba</translation>
    </message>
    <message>
      <source>The first task</source>
      <translation>La tarea 1</translation>
    </message>
    <message>
      <source>The fit has $C$ = %1, $A$ = %2 and $α$ = %3.</source>
      <translation>El ajuste da $C$ = %1, $A$ = %2 y $α$ = %3.</translation>
    </message>
    <message>
      <source>The fitted weights have a price: the topic is right less often.</source>
      <translation>Los pesos ajustados tienen un precio: el tema acierta menos.</translation>
    </message>
    <message>
      <source>The folder for models, “%1”, names a variable that is not set. Set it, or change HF_HOME or HF_HUB_CACHE.</source>
      <translation>La carpeta de los modelos, «%1», nombra una variable que no está definida. Defínela, o cambia HF_HOME o HF_HUB_CACHE.</translation>
    </message>
    <message>
      <source>The folder “%1” needs a train and a test file, such as train.csv and test.csv. Or name one file, and the lab splits it.</source>
      <translation>La carpeta «%1» necesita un archivo train y otro test, como train.csv y test.csv. O indica un solo archivo, y el laboratorio lo divide.</translation>
    </message>
    <message>
      <source>The gap is within the noise.</source>
      <translation>La diferencia está dentro del ruido.</translation>
    </message>
    <message>
      <source>The given $a_i$ are stretched to each $n$.</source>
      <translation>Los $a_i$ dados se estiran a cada $n$.</translation>
    </message>
    <message>
      <source>The grammar tasks</source>
      <translation>Las tareas de gramática</translation>
    </message>
    <message>
      <source>The handout and the answer key need different names.</source>
      <translation>La hoja de trabajo y el solucionario necesitan nombres distintos.</translation>
    </message>
    <message>
      <source>The head that is left gives the query %1.</source>
      <translation>La cabeza que queda da a la consulta %1.</translation>
    </message>
    <message>
      <source>The hidden inputs carry less than a millionth of the signal.</source>
      <translation>Las entradas ocultas llevan menos de una millonésima de la señal.</translation>
    </message>
    <message>
      <source>The idea</source>
      <translation>La idea</translation>
    </message>
    <message>
      <source>The intervals are for this one fitted model. Another seed trains another model, whose shares may lie outside them.</source>
      <translation>Los intervalos son de este modelo ajustado. Otra semilla entrena otro modelo, cuyas fracciones pueden quedar fuera.</translation>
    </message>
    <message>
      <source>The lab cannot run %1: its architecture is “%2”. Choose a model of one of these families: %3.</source>
      <translation>El laboratorio no puede ejecutar %1: su arquitectura es «%2». Elige un modelo de una de estas familias: %3.</translation>
    </message>
    <message>
      <source>The lab did not close properly last time. This is where you were; File ▸ New starts afresh.</source>
      <translation>El laboratorio no se cerró bien la última vez. Aquí lo dejaste; con Archivo ▸ Nuevo empiezas de cero.</translation>
    </message>
    <message>
      <source>The label column that colours your points, by name or by number from 1.</source>
      <translation>La columna de etiquetas que colorea tus puntos, por nombre o por número desde 1.</translation>
    </message>
    <message>
      <source>The label is scored after the text. Put %1 last in the template, or set method=channel.</source>
      <translation>La etiqueta se puntúa después del texto. Pon %1 al final de la plantilla, o pon method=channel.</translation>
    </message>
    <message>
      <source>The label “%1” has no name in “%2”. Add it there.</source>
      <translation>La etiqueta «%1» no tiene nombre en «%2». Añádelo allí.</translation>
    </message>
    <message>
      <source>The label “%1” is longer than %2 bytes. Shorten it.</source>
      <translation>El rótulo «%1» pasa de %2 bytes. Acórtalo.</translation>
    </message>
    <message>
      <source>The label “%1” is not among the row's options. %2</source>
      <translation>La etiqueta «%1» no está entre las opciones de la fila. %2</translation>
    </message>
    <message>
      <source>The label “%1” names none of the row's %2 options under label_form=%3. Mend it, or set another form.</source>
      <translation>Con label_form=%3, la etiqueta «%1» no designa ninguna de las %2 opciones de la fila. Corrígela, o elige otra forma.</translation>
    </message>
    <message>
      <source>The label “%1” occurs only once. Check its spelling.</source>
      <translation>La etiqueta «%1» aparece una sola vez. Revise cómo está escrita.</translation>
    </message>
    <message>
      <source>The label “%1” uses %2, which the lab cannot set. Between dollar signs it knows %3, Greek letters and common signs.</source>
      <translation>El rótulo «%1» usa %2, que el laboratorio no sabe componer. Entre signos de dólar conoce %3, las letras griegas y los signos comunes.</translation>
    </message>
    <message>
      <source>The labels of “%1” could name the options in two ways. Set label_form=%2 or label_form=%3.</source>
      <translation>Las etiquetas de «%1» podrían designar las opciones de dos maneras. Usa label_form=%2 o label_form=%3.</translation>
    </message>
    <message>
      <source>The labels that mean that a row has none, with commas between them. Such rows are left out. With none, only an empty label does.</source>
      <translation>Las etiquetas que indican que una fila no tiene ninguna, separadas por comas. Esas filas se omiten. Con none, solo lo indica una etiqueta vacía.</translation>
    </message>
    <message>
      <source>The labels themselves</source>
      <translation>Las propias etiquetas</translation>
    </message>
    <message>
      <source>The language</source>
      <translation>El idioma</translation>
    </message>
    <message>
      <source>The language has this many different words: T × K × words_per_class.</source>
      <translation>El lenguaje tiene este número de palabras distintas: T × K × words_per_class.</translation>
    </message>
    <message>
      <source>The last capital</source>
      <translation>La última capital</translation>
    </message>
    <message>
      <source>The last demonstration gets this much more than the mean of the earlier ones. It is null with fewer than two.</source>
      <translation>La última demostración recibe esto más que la media de las anteriores. Es nulo con menos de dos.</translation>
    </message>
    <message>
      <source>The last example gets less than the earlier ones.</source>
      <translation>El último ejemplo recibe menos que los anteriores.</translation>
    </message>
    <message>
      <source>The last example gets more than the earlier ones.</source>
      <translation>El último ejemplo recibe más que los anteriores.</translation>
    </message>
    <message>
      <source>The last example is not clearly above the mean of the earlier ones.</source>
      <translation>El último ejemplo no supera claramente la media de los anteriores.</translation>
    </message>
    <message>
      <source>The last example's lead</source>
      <translation>Ventaja del último ejemplo</translation>
    </message>
    <message>
      <source>The last example's weight differs from the first's by %1.</source>
      <translation>El peso del último ejemplo difiere en %1 del primero.</translation>
    </message>
    <message>
      <source>The last text is scored after each label in turn.</source>
      <translation>El último texto se puntúa tras cada etiqueta, por turno.</translation>
    </message>
    <message>
      <source>The last two columns are the paper's, for GPT-2 XL on yelp_polarity and imdb.</source>
      <translation>Las dos últimas columnas son del artículo, para GPT-2 XL en yelp_polarity e imdb.</translation>
    </message>
    <message>
      <source>The learning rate for concept tokens.</source>
      <translation>La tasa de aprendizaje de los tokens de concepto.</translation>
    </message>
    <message>
      <source>The learning rate for fine-tuning the whole model.</source>
      <translation>La tasa de aprendizaje del ajuste fino de todo el modelo.</translation>
    </message>
    <message>
      <source>The least value tried at which “%1” falls to %2.</source>
      <translation>El menor valor probado con el que «%1» baja a %2.</translation>
    </message>
    <message>
      <source>The least value tried at which “%1” reaches %2.</source>
      <translation>El menor valor probado con el que «%1» alcanza %2.</translation>
    </message>
    <message>
      <source>The length of each example in the one prompt that the Prompts page follows. It is short, so that every word can be read.</source>
      <translation>La longitud de cada ejemplo en el prompt que sigue la página Prompts. Es corta, para poder leer cada palabra.</translation>
    </message>
    <message>
      <source>The lengths to try: how many of the nearest inputs the learner may see.</source>
      <translation>Las longitudes que se prueban: cuántas de las entradas más recientes puede ver el aprendiz.</translation>
    </message>
    <message>
      <source>The lesson has closed, and your answers are kept. Open it again, or save them from the Lessons menu.</source>
      <translation>La lección se cerró, y tus respuestas se conservan. Ábrela otra vez, o guárdalas desde el menú Lecciones.</translation>
    </message>
    <message>
      <source>The lesson reads well. Claims checked: %1.</source>
      <translation>La lección se lee sin errores. Afirmaciones comprobadas: %1.</translation>
    </message>
    <message>
      <source>The likeliest of all tokens is %1.</source>
      <translation>El token más probable es %1.</translation>
    </message>
    <message>
      <source>The likeliest token is %1. With the query alone it is %2.</source>
      <translation>El token más probable es %1. Con la consulta sola es %2.</translation>
    </message>
    <message>
      <source>The line is not a label, a space and a text. Mend it, or name another layout.</source>
      <translation>La línea no es una etiqueta, un espacio y un texto. Corrígela, o indica otro layout.</translation>
    </message>
    <message>
      <source>The linear prompt mixes only the answers (underlined), favouring examples whose input is like the query's.</source>
      <translation>El prompt lineal solo mezcla las respuestas (subrayadas) y favorece los ejemplos de entrada parecida a la de la consulta.</translation>
    </message>
    <message>
      <source>The linear prompt mixes only the answers (underlined). At $β$ = 0, no other word matters to it.</source>
      <translation>El prompt lineal solo mezcla las respuestas (subrayadas). Con $β$ = 0, no le importa ninguna otra palabra.</translation>
    </message>
    <message>
      <source>The link is on the clipboard, and in the address bar.</source>
      <translation>El enlace está en el portapapeles y en la barra de direcciones.</translation>
    </message>
    <message>
      <source>The longest context does best, with %2.</source>
      <translation>El contexto más largo es el mejor, con %2.</translation>
    </message>
    <message>
      <source>The longest context does not clearly harm the largest model, %1, less than %2.</source>
      <translation>El contexto más largo no daña claramente menos al modelo mayor, %1, que a %2.</translation>
    </message>
    <message>
      <source>The longest context harms the largest model, %1, less than %2, as the poster claims.</source>
      <translation>El contexto más largo daña menos al modelo mayor, %1, que a %2, como afirma el póster.</translation>
    </message>
    <message>
      <source>The longest context harms the largest model, %1, more than %2: against the poster's claim.</source>
      <translation>El contexto más largo daña más al modelo mayor, %1, que a %2: contra lo que afirma el póster.</translation>
    </message>
    <message>
      <source>The loss is %1 nats on the first copy, and %2 on the second.</source>
      <translation>La pérdida es de %1 nats en la primera copia, y de %2 en la segunda.</translation>
    </message>
    <message>
      <source>The loss is least at $l$ = %1, but lengths from %2 to %3 are within the noise.</source>
      <translation>La pérdida es mínima en $l$ = %1, pero las longitudes de %2 a %3 quedan dentro del ruido.</translation>
    </message>
    <message>
      <source>The loss is least at $l$ = %1, but one repeat does not show the noise.</source>
      <translation>La pérdida es mínima en $l$ = %1, pero una sola repetición no muestra el ruido.</translation>
    </message>
    <message>
      <source>The loss is least at $l$ = %1.</source>
      <translation>La pérdida es mínima en $l$ = %1.</translation>
    </message>
    <message>
      <source>The loss is least at this length, and the interval spans the lengths that cannot be told from it. With world=linear the exact loss decides, and it is null if every length has too few examples.</source>
      <translation>La pérdida es mínima en esta longitud, y el intervalo abarca las que no se distinguen de ella. Con world=linear decide la pérdida exacta, y es null si faltan ejemplos para todas las longitudes.</translation>
    </message>
    <message>
      <source>The loss is lowest at $l$ = %1.</source>
      <translation>La pérdida es mínima en $l$ = %1.</translation>
    </message>
    <message>
      <source>The loss is the sum of what cannot be known, which falls with the length, and what has not been learned, which rises. With only 500 training examples, the best length is [[best_length]].</source>
      <translation>La pérdida es la suma de lo que no puede saberse, que baja con la longitud, y lo que no se ha aprendido, que sube. Con solo 500 ejemplos de entrenamiento, la mejor longitud es [[best_length]].</translation>
    </message>
    <message>
      <source>The loss is what cannot be known plus what has not been learned. A longer context lowers the first and raises the second, so there is a best length. It grows with more training data, and shrinks when the task is more local.</source>
      <translation>La pérdida es lo que no puede saberse más lo que no se ha aprendido. Un contexto más largo baja lo primero y sube lo segundo, así que hay una mejor longitud. Crece con más datos de entrenamiento, y se acorta si la tarea es más local.</translation>
    </message>
    <message>
      <source>The loss rises to [[loss_fresh]]. The second head was searching for what the first had written. The pair is called an induction circuit.</source>
      <translation>La pérdida sube a [[loss_fresh]]. La segunda cabeza buscaba lo que había escrito la primera. El par se llama circuito de inducción.</translation>
    </message>
    <message>
      <source>The machine ran out of memory. Close other programs, or ask for less.</source>
      <translation>El equipo se quedó sin memoria. Cierra otros programas o pide menos.</translation>
    </message>
    <message>
      <source>The mean column, times $W^V$.</source>
      <translation>La columna media, por $W^V$.</translation>
    </message>
    <message>
      <source>The mixes, in the task world</source>
      <translation>Las mezclas, en el mundo de tareas</translation>
    </message>
    <message>
      <source>The model %1 is not in “%2”, and %3 forbids a download. Unset that, or give the model's folder.</source>
      <translation>El modelo %1 no está en «%2», y %3 prohíbe descargarlo. Quita esa variable o indica la carpeta del modelo.</translation>
    </message>
    <message>
      <source>The model %1 is not on this computer. It is a download of %2 from %3, into “%4”.</source>
      <translation>El modelo %1 no está en este equipo. Es una descarga de %2 desde %3, a «%4».</translation>
    </message>
    <message>
      <source>The model %1 is not on this computer. Open the GPT-2 tasks page to download it first.</source>
      <translation>El modelo %1 no está en este equipo. Abre antes la página Tareas GPT-2 para descargarlo.</translation>
    </message>
    <message>
      <source>The model adds up words. The query leans to no topic, so the example's answer is enough to decide that. But the query's words nearly all share one country, and they count double, so they outvote the example's.</source>
      <translation>El modelo suma palabras. La consulta no tiende a ningún tema, así que la respuesta del ejemplo basta para decidirlo. Pero casi todas las palabras de la consulta son de un país, y cuentan doble, así que ganan en votos a las del ejemplo.</translation>
    </message>
    <message>
      <source>The model can see at most %1 tokens, so longer lengths are left out.</source>
      <translation>El modelo ve como máximo %1 tokens, así que se omiten las longitudes mayores.</translation>
    </message>
    <message>
      <source>The model can see at most %1 tokens. Lower gpt2_lengths.</source>
      <translation>El modelo ve como máximo %1 tokens. Baja gpt2_lengths.</translation>
    </message>
    <message>
      <source>The model goes on from its end.</source>
      <translation>El modelo sigue desde su final.</translation>
    </message>
    <message>
      <source>The model has no head %1. Its last is %2. Change ablate.</source>
      <translation>El modelo no tiene la cabeza %1. Su última es %2. Cambia ablate.</translation>
    </message>
    <message>
      <source>The model in “%1” changed while the lab was using it. Run again.</source>
      <translation>El modelo de «%1» cambió mientras el laboratorio lo usaba. Vuelve a ejecutar.</translation>
    </message>
    <message>
      <source>The model is not needed to see it.</source>
      <translation>No hace falta el modelo para verlo.</translation>
    </message>
    <message>
      <source>The model learns from this toy language. Each word is a kind of thing (its topic) from a country (its class).</source>
      <translation>El modelo aprende de esta lengua de juguete. Cada palabra es un tipo de cosa (su tema) de un país (su clase).</translation>
    </message>
    <message>
      <source>The model learns to copy: seeing a topic is a vote for that topic. Its loss, [[loss_dev]], matches that of the diagonal table that the paper derives, [[loss_closed_form]]. Press F5 to watch it form.</source>
      <translation>El modelo aprende a copiar: ver un tema es un voto por ese tema. Su pérdida, [[loss_dev]], coincide con la de la tabla diagonal que deduce el artículo, [[loss_closed_form]]. Pulsa F5 para ver cómo se forma.</translation>
    </message>
    <message>
      <source>The model never saw a prompt in training. It follows an example only because copying topics paid off in its corpus, where a sequence leans to one key topic. With a key share of 0.1, all ten topics are equally likely.</source>
      <translation>El modelo nunca vio un prompt al entrenar. Sigue un ejemplo solo porque copiar temas le sirvió en su corpus, donde cada secuencia tiende a un tema clave. Con una fracción de tema clave de 0,1, los diez temas son equiprobables.</translation>
    </message>
    <message>
      <source>The model of the run that this one is compared with.</source>
      <translation>El modelo de la ejecución con la que se compara esta.</translation>
    </message>
    <message>
      <source>The model only counts the words that it sees, and answers with more of the same. An example tilts that count towards its own topic, while the query keeps the class. No weight changes. The tilt works only while it is larger than chance.</source>
      <translation>El modelo solo cuenta las palabras que ve, y responde con más de lo mismo. Un ejemplo inclina ese recuento hacia su tema, mientras la consulta conserva la clase. Ningún peso cambia. El empujón solo funciona si es mayor que el azar.</translation>
    </message>
    <message>
      <source>The model predicts the same tokens of the text, and sees only the $l$ before each.</source>
      <translation>El modelo predice los mismos tokens del texto, y solo ve los $l$ anteriores a cada uno.</translation>
    </message>
    <message>
      <source>The model reads dots here. Set “Your task's text” to Shown for the rows.</source>
      <translation>Aquí el modelo lee puntos. Pon «Texto de tu tarea» en Visible para usar las filas.</translation>
    </message>
    <message>
      <source>The model shares its attention between the example and the query: see the highlighted weights in the panel. The example should give the topic, and the query the class. For now the query has two thirds, and both are right.</source>
      <translation>El modelo reparte su atención entre el ejemplo y la consulta: mira los pesos resaltados en el panel. El ejemplo debe dar el tema, y la consulta, la clase. Por ahora la consulta tiene dos tercios, y ambos son correctos.</translation>
    </message>
    <message>
      <source>The model was trained on sequences like these. Each keeps mostly to one country and leans towards one topic. Some words are masked (dashed), and the model had to guess them.</source>
      <translation>El modelo se entrenó con secuencias como estas. Cada una se ciñe casi a un país y tiende a un tema. Algunas palabras llevan máscara (borde discontinuo), y el modelo tuvo que adivinarlas.</translation>
    </message>
    <message>
      <source>The model writes its likeliest word, and no weight changes. As in the toy, the examples pick the topic and the query picks the class.</source>
      <translation>El modelo escribe su palabra más probable, y ningún peso cambia. Como en el juguete, los ejemplos eligen el tema y la consulta elige la clase.</translation>
    </message>
    <message>
      <source>The model's own $a_i$</source>
      <translation>Los $a_i$ del propio modelo</translation>
    </message>
    <message>
      <source>The model's scores are all 0, so the weights stay as they began.</source>
      <translation>Todas las puntuaciones del modelo son 0, así que los pesos no cambian.</translation>
    </message>
    <message>
      <source>The more even a chain is, the less its past tells of its future, even to Bayes.</source>
      <translation>Cuanto más uniforme es una cadena, menos dice su pasado de su futuro, incluso a Bayes.</translation>
    </message>
    <message>
      <source>The most tokens that an example may have: a longer input loses its end. MetaICL has 254. With 0, only what passes the model's window is cut, and it loses its middle.</source>
      <translation>El máximo de tokens de un ejemplo: una entrada más larga pierde su final. MetaICL usa 254. Con 0 solo se recorta lo que excede la ventana del modelo, y pierde su parte central.</translation>
    </message>
    <message>
      <source>The most words in a sequence.</source>
      <translation>El máximo de palabras de una secuencia.</translation>
    </message>
    <message>
      <source>The nationality</source>
      <translation>La nacionalidad</translation>
    </message>
    <message>
      <source>The next token</source>
      <translation>El siguiente token</translation>
    </message>
    <message>
      <source>The numbers of pre-training chains that are compared.</source>
      <translation>Los números de cadenas de preentrenamiento que se comparan.</translation>
    </message>
    <message>
      <source>The numbers of “%1” start on line %2. The title above is skipped.</source>
      <translation>Los números de «%1» empiezan en la línea %2. Se omite el título anterior.</translation>
    </message>
    <message>
      <source>The one head gives the query %1, and the examples the rest.</source>
      <translation>La única cabeza da %1 a la consulta, y el resto a los ejemplos.</translation>
    </message>
    <message>
      <source>The one prompt that is followed word by word gets this topic, counted from 0.</source>
      <translation>El prompt que se sigue palabra a palabra recibe este tema, contado desde 0.</translation>
    </message>
    <message>
      <source>The one task lies %1 from the target.</source>
      <translation>La única tarea dista %1 del objetivo.</translation>
    </message>
    <message>
      <source>The only task is both the nearest and the farthest. Raise $H$.</source>
      <translation>La única tarea es a la vez la más cercana y la más lejana. Sube $H$.</translation>
    </message>
    <message>
      <source>The option “%1” leaves no room for an input, in the %2 tokens that an example may have. Raise longest_example.</source>
      <translation>La opción «%1» no deja sitio para la entrada en los %2 tokens que admite un ejemplo. Sube longest_example.</translation>
    </message>
    <message>
      <source>The option “%1” leaves no room for an input, in the %2 tokens that an example may have. Shorten it.</source>
      <translation>La opción «%1» no deja sitio para la entrada en los %2 tokens que admite un ejemplo. Acórtala.</translation>
    </message>
    <message>
      <source>The other pages assume that a model attends evenly to all words. Does it do better if it may choose?</source>
      <translation>Las otras páginas suponen que un modelo atiende por igual a todas las palabras. ¿Mejora si puede elegir?</translation>
    </message>
    <message>
      <source>The other reviews</source>
      <translation>Las otras reseñas</translation>
    </message>
    <message>
      <source>The other run</source>
      <translation>La otra ejecución</translation>
    </message>
    <message>
      <source>The other run is better.</source>
      <translation>La otra ejecución es mejor.</translation>
    </message>
    <message>
      <source>The other run's model</source>
      <translation>Modelo de la otra ejecución</translation>
    </message>
    <message>
      <source>The pale figures were prepared for other settings (%1). %2</source>
      <translation>Las figuras pálidas se prepararon con otros ajustes (%1). %2</translation>
    </message>
    <message>
      <source>The panel already has a run with these settings. Move a slider first.</source>
      <translation>El panel ya tiene una ejecución con estos ajustes. Mueve antes un deslizador.</translation>
    </message>
    <message>
      <source>The paper assumes that a model's attention rises from the first example to the query.</source>
      <translation>El artículo supone que la atención de un modelo crece desde el primer ejemplo hasta la consulta.</translation>
    </message>
    <message>
      <source>The paper finds</source>
      <translation>Según el artículo</translation>
    </message>
    <message>
      <source>The paper's closed form</source>
      <translation>Forma cerrada del artículo</translation>
    </message>
    <message>
      <source>The paper's comparisons</source>
      <translation>Comparaciones del artículo</translation>
    </message>
    <message>
      <source>The paper's figures are for GPT-2 large on tweet_eval-hate, one run each.</source>
      <translation>Las cifras del artículo son de GPT-2 large en tweet_eval-hate, con una ejecución cada una.</translation>
    </message>
    <message>
      <source>The past tense</source>
      <translation>El pasado</translation>
    </message>
    <message>
      <source>The plane keeps %1 of their variance.</source>
      <translation>El plano conserva el %1 de su varianza.</translation>
    </message>
    <message>
      <source>The plane keeps this share of the points' variance. It is null unless projection=pca.</source>
      <translation>El plano conserva esta fracción de la varianza de los puntos. Es null salvo con projection=pca.</translation>
    </message>
    <message>
      <source>The points are coloured by column “%1”. label_column chooses another.</source>
      <translation>Los puntos se colorean según la columna «%1». label_column elige otra.</translation>
    </message>
    <message>
      <source>The poster shows the claim on data by training, as here. It shows the other two on frozen language models, so a flat line for them here refutes nothing.</source>
      <translation>El póster muestra la afirmación sobre los datos entrenando, como aquí. Las otras dos las muestra en modelos de lenguaje congelados, así que aquí una línea plana no las refuta.</translation>
    </message>
    <message>
      <source>The poster tests this on real models.</source>
      <translation>El póster lo prueba en modelos reales.</translation>
    </message>
    <message>
      <source>The profession</source>
      <translation>La profesión</translation>
    </message>
    <message>
      <source>The prompt's first token gets this share.</source>
      <translation>El primer token del prompt recibe esta proporción.</translation>
    </message>
    <message>
      <source>The prompts</source>
      <translation>Los prompts</translation>
    </message>
    <message>
      <source>The query gets [[query_weight]], and the examples share the rest equally, since each is as useful as any other. The topic is back at [[topic_accuracy%]]. What matters is that the query stands out, not that the weights rise step by step.</source>
      <translation>La consulta recibe [[query_weight]], y los ejemplos se reparten el resto por igual, pues todos son igual de útiles. El tema vuelve al [[topic_accuracy%]]. Lo que importa es que la consulta destaque, no que los pesos suban paso a paso.</translation>
    </message>
    <message>
      <source>The query has %1 tokens, and the model's window holds %2, so it read only the end.</source>
      <translation>La consulta tiene %1 tokens y en la ventana del modelo caben %2, así que solo leyó el final.</translation>
    </message>
    <message>
      <source>The query learns a weight of %1, about the class-safe %2.</source>
      <translation>La consulta aprende un peso de %1, cerca del umbral de clase, %2.</translation>
    </message>
    <message>
      <source>The query learns a weight of %1, above the class-safe %2.</source>
      <translation>La consulta aprende un peso de %1, sobre el umbral de clase, %2.</translation>
    </message>
    <message>
      <source>The query learns a weight of %1, below the class-safe %2.</source>
      <translation>La consulta aprende un peso de %1, bajo el umbral de clase, %2.</translation>
    </message>
    <message>
      <source>The query learns a weight of %1.</source>
      <translation>La consulta aprende un peso de %1.</translation>
    </message>
    <message>
      <source>The query learns this share of the attention, as the mean of five learnings.</source>
      <translation>La consulta aprende esta fracción de la atención, como media de cinco aprendizajes.</translation>
    </message>
    <message>
      <source>The query stays “Japan:”. Only the example changes, from “France: Paris” to “France: French”.</source>
      <translation>La consulta sigue siendo «Japan:». Solo cambia el ejemplo, de «France: Paris» a «France: French».</translation>
    </message>
    <message>
      <source>The query's country</source>
      <translation>El país de la consulta</translation>
    </message>
    <message>
      <source>The query's own class (0), and the others</source>
      <translation>La clase de la consulta (0) y las demás</translation>
    </message>
    <message>
      <source>The query's own country</source>
      <translation>El país de la propia consulta</translation>
    </message>
    <message>
      <source>The query's weight, $a_{n+1}$</source>
      <translation>Peso de la consulta, $a_{n+1}$</translation>
    </message>
    <message>
      <source>The range of %1 must be low:high:count or low:high:count:log, with a count from 1 to %2, not “%3”.</source>
      <translation>El rango de %1 debe ser mín:máx:cantidad o mín:máx:cantidad:log, con una cantidad de 1 a %2, no «%3».</translation>
    </message>
    <message>
      <source>The rate falls to 0 over this last share of the steps.</source>
      <translation>La tasa baja a 0 en esta última parte de los pasos.</translation>
    </message>
    <message>
      <source>The rate rises from 0 over this many steps.</source>
      <translation>La tasa sube desde 0 durante estos pasos.</translation>
    </message>
    <message>
      <source>The replay</source>
      <translation>La repetición</translation>
    </message>
    <message>
      <source>The rest of the instruction gets this share. With the two above, it sums to 1.</source>
      <translation>El resto de la instrucción recibe esta proporción. Con las dos anteriores, suma 1.</translation>
    </message>
    <message>
      <source>The result has no field “%1”. %2</source>
      <translation>El resultado no tiene el campo «%1». %2</translation>
    </message>
    <message>
      <source>The right choices, by step: %1.</source>
      <translation>Las opciones correctas, por paso: %1.</translation>
    </message>
    <message>
      <source>The right topic now wins only [[topic_accuracy_icl%]] of the time. Context fails when its push is smaller than the chance differences among the other words. The next lesson shows another way to fail.</source>
      <translation>El tema correcto ya solo gana el [[topic_accuracy_icl%]] de las veces. El contexto falla si su empujón es menor que las diferencias al azar entre las demás palabras. La próxima lección muestra otra forma de fallar.</translation>
    </message>
    <message>
      <source>The row has more than %1 cells. Put a text that holds “%2” in double quotes.</source>
      <translation>La fila tiene más de %1 celdas. Si un texto contiene «%2», ponlo entre comillas dobles.</translation>
    </message>
    <message>
      <source>The row has no field “%1”. Add it, or remove the row.</source>
      <translation>La fila no tiene el campo «%1». Añádelo, o quita la fila.</translation>
    </message>
    <message>
      <source>The row has no options for label_form=%1 to count. Name them with option_fields.</source>
      <translation>La fila no tiene opciones que contar con label_form=%1. Indícalas con option_fields.</translation>
    </message>
    <message>
      <source>The row has several labels. Keep one, or set label_form=open if any of them is right.</source>
      <translation>La fila tiene varias etiquetas. Deja una, o usa label_form=open si cualquiera de ellas es correcta.</translation>
    </message>
    <message>
      <source>The row's options are not a list. Export the task as JSON Lines.</source>
      <translation>Las opciones de la fila no son una lista. Exporta la tarea como JSON Lines.</translation>
    </message>
    <message>
      <source>The rows' texts pass %1. Use a sample of the file.</source>
      <translation>Los textos de las filas superan %1. Usa una muestra del archivo.</translation>
    </message>
    <message>
      <source>The run of “%1” has stopped. %2</source>
      <translation>La ejecución de «%1» se ha detenido. %2</translation>
    </message>
    <message>
      <source>The runs differ in %1, so moving it would make them alike. Animate another parameter, or keep one run.</source>
      <translation>Las ejecuciones difieren en %1, así que moverlo las haría iguales. Anima otro parámetro, o deja una sola ejecución.</translation>
    </message>
    <message>
      <source>The runs of “%1” measure different things. Give each run a panel of its own.</source>
      <translation>Las ejecuciones de «%1» miden cosas distintas. Da a cada una su propio panel.</translation>
    </message>
    <message>
      <source>The same</source>
      <translation>Igual</translation>
    </message>
    <message>
      <source>The same as before</source>
      <translation>Lo mismo que antes</translation>
    </message>
    <message>
      <source>The same examples for both</source>
      <translation>Los mismos ejemplos en ambos</translation>
    </message>
    <message>
      <source>The same table as a concept file holds, kept among the parameters. Dragging the concepts' bars writes it for you.</source>
      <translation>La misma tabla que contiene un archivo de conceptos, guardada entre los parámetros. Se escribe sola al arrastrar las barras de los conceptos.</translation>
    </message>
    <message>
      <source>The same, with all heads</source>
      <translation>Lo mismo, con todas las cabezas</translation>
    </message>
    <message>
      <source>The same, with every coordinate scaled alike</source>
      <translation>Lo mismo, con las coordenadas escaladas</translation>
    </message>
    <message>
      <source>The same, without other heads</source>
      <translation>Lo mismo, sin otras cabezas</translation>
    </message>
    <message>
      <source>The scores mix each example's mean column with the query's. The highest topic and class win.</source>
      <translation>Las puntuaciones mezclan la columna media de cada ejemplo con la de la consulta. Ganan el tema y la clase más altos.</translation>
    </message>
    <message>
      <source>The second answer</source>
      <translation>La segunda respuesta</translation>
    </message>
    <message>
      <source>The second copy starts</source>
      <translation>Empieza la segunda copia</translation>
    </message>
    <message>
      <source>The second loses its way too</source>
      <translation>La segunda también se pierde</translation>
    </message>
    <message>
      <source>The second takes on both jobs</source>
      <translation>La segunda asume ambos trabajos</translation>
    </message>
    <message>
      <source>The second task</source>
      <translation>La tarea 2</translation>
    </message>
    <message>
      <source>The second works as before</source>
      <translation>La segunda funciona como antes</translation>
    </message>
    <message>
      <source>The seed splits “%1” into training rows and test rows.</source>
      <translation>La semilla divide «%1» en filas de entrenamiento y filas de prueba.</translation>
    </message>
    <message>
      <source>The sets of tasks to fine-tune on. 1Diff2Sim is the task farthest from the target and the two nearest to it.</source>
      <translation>Los conjuntos de tareas para el ajuste fino. 1Diff2Sim es la tarea más lejana del objetivo y las dos más cercanas.</translation>
    </message>
    <message>
      <source>The share of an example that is its answer. In the query, that part is masked.</source>
      <translation>La fracción de un ejemplo que ocupa su respuesta. En la consulta, esa parte se enmascara.</translation>
    </message>
    <message>
      <source>The share of words that have their sequence's key topic is counted over the training set. It is null with corpus=subset.</source>
      <translation>Es la fracción de palabras del conjunto de entrenamiento que tienen el tema clave de su secuencia. Es null con corpus=subset.</translation>
    </message>
    <message>
      <source>The share that the linear prompt gives an example's answer.</source>
      <translation>La fracción que el prompt lineal da a la respuesta de un ejemplo.</translation>
    </message>
    <message>
      <source>The shift grows</source>
      <translation>El giro crece</translation>
    </message>
    <message>
      <source>The shift mostly vanishes</source>
      <translation>El giro casi desaparece</translation>
    </message>
    <message>
      <source>The spread covers the noise, at 95%, and the steps between the values tried.</source>
      <translation>El margen abarca el ruido, al 95%, y los saltos entre los valores probados.</translation>
    </message>
    <message>
      <source>The standard deviation of the random weights that training starts from.</source>
      <translation>La desviación típica de los pesos aleatorios con que empieza el entrenamiento.</translation>
    </message>
    <message>
      <source>The steps of “%1” must be a whole number from 1 to %2, not “%3”.</source>
      <translation>Los pasos de «%1» deben ser un número entero de 1 a %2, no «%3».</translation>
    </message>
    <message>
      <source>The strongest induction heads of %1 are %2, written as layer.head.</source>
      <translation>Las cabezas de inducción más fuertes de %1 son %2, escritas como capa.cabeza.</translation>
    </message>
    <message>
      <source>The sweep has stopped. %1</source>
      <translation>El barrido se ha detenido. %1</translation>
    </message>
    <message>
      <source>The sweep that was running has stopped. Its finished runs are kept.</source>
      <translation>El barrido que estaba en marcha se ha detenido. Sus ejecuciones terminadas se conservan.</translation>
    </message>
    <message>
      <source>The target is concept %1, but your concepts count from 0 to %2. Set target to one of those.</source>
      <translation>El objetivo es el concepto %1, pero tus conceptos van de 0 a %2. Pon target en uno de ellos.</translation>
    </message>
    <message>
      <source>The target task has this many rows to train on or to show as demonstrations.</source>
      <translation>La tarea objetivo tiene este número de filas para entrenar o mostrar como demostraciones.</translation>
    </message>
    <message>
      <source>The target task: a bundled one, which is model-written and model-labelled; a CSV, TSV or JSON Lines file; or a folder with a train and a test file.</source>
      <translation>La tarea objetivo: una incluida, escrita y etiquetada por un modelo; un archivo CSV, TSV o JSON Lines; o una carpeta con un archivo train y otro test.</translation>
    </message>
    <message>
      <source>The target topic alone, or the mean with every topic as the target in turn. The mean evens out one trained model's small biases.</source>
      <translation>Solo el tema objetivo, o la media con cada tema como objetivo por turno. La media compensa los pequeños sesgos de un modelo entrenado.</translation>
    </message>
    <message>
      <source>The target's tokens end this far apart when they are learned twice, from rows in another order.</source>
      <translation>Los tokens del objetivo acaban a esta distancia si se aprenden dos veces, con las filas en otro orden.</translation>
    </message>
    <message>
      <source>The target's tokens end this far apart when they are learned twice. It is null when distance is empty.</source>
      <translation>Los tokens del objetivo acaban a esta distancia si se aprenden dos veces. Es null cuando distance está vacía.</translation>
    </message>
    <message>
      <source>The task %1 has no rows to train on besides its test rows. Add more.</source>
      <translation>La tarea %1 no tiene filas para entrenar aparte de las de prueba. Añade más.</translation>
    </message>
    <message>
      <source>The task %1 has open answers, so the channel method has no labels to try before an input. Set method=direct.</source>
      <translation>La tarea %1 tiene respuestas abiertas, así que el método de canal no tiene etiquetas que probar antes de la entrada. Usa method=direct.</translation>
    </message>
    <message>
      <source>The task has only %1 training rows, so there are not %2 demonstrations.</source>
      <translation>La tarea solo tiene %1 filas de entrenamiento, así que no hay %2 demostraciones.</translation>
    </message>
    <message>
      <source>The task is still only 30% the target. But more data usually helps, so let us give the learner 500 of its sequences in place of 50.</source>
      <translation>La tarea sigue siendo solo un 30% el objetivo. Pero más datos suelen ayudar, así que demos al aprendiz 500 de sus secuencias en vez de 50.</translation>
    </message>
    <message>
      <source>The task's own</source>
      <translation>La propia de la tarea</translation>
    </message>
    <message>
      <source>The task: the parity of two past bits, learned by a neural network; or a weighted sum of past numbers, learned by least squares.</source>
      <translation>La tarea: la paridad de dos bits pasados, aprendida por una red neuronal; o una suma ponderada de números pasados, aprendida por mínimos cuadrados.</translation>
    </message>
    <message>
      <source>The tasks to compare with the target, with commas between them: names, files, folders, or a folder of tasks.</source>
      <translation>Las tareas que se comparan con el objetivo, separadas por comas: nombres, archivos, carpetas o una carpeta de tareas.</translation>
    </message>
    <message>
      <source>The template names the field “%1”, which gives the answer away. Write %2 for the label.</source>
      <translation>La plantilla nombra el campo «%1», que revela la respuesta. Escribe %2 para la etiqueta.</translation>
    </message>
    <message>
      <source>The template “%4” needs %1 once, and %2 or another field, as in “%3”. In a sweep, put one with a comma in double quotes.</source>
      <translation>La plantilla «%4» necesita %1 una vez, y %2 u otro campo, como en «%3». En un barrido, pon entre comillas dobles la que lleve una coma.</translation>
    </message>
    <message>
      <source>The text has %1 bytes, and a context of %2 needs %3. Choose a longer text, or lower gpt2_lengths.</source>
      <translation>El texto tiene %1 bytes, y un contexto de %2 necesita %3. Elige un texto más largo o baja gpt2_lengths.</translation>
    </message>
    <message>
      <source>The text has %1 tokens, and a context of %2 needs more. Choose a longer text, or lower gpt2_lengths.</source>
      <translation>El texto tiene %1 tokens, y un contexto de %2 necesita más. Elige un texto más largo o baja gpt2_lengths.</translation>
    </message>
    <message>
      <source>The text has only %1 bytes to train on, besides those held out.</source>
      <translation>El texto solo tiene %1 bytes para entrenar, aparte de los reservados.</translation>
    </message>
    <message>
      <source>The text has room for only %1 places.</source>
      <translation>En el texto solo caben %1 posiciones.</translation>
    </message>
    <message>
      <source>The text has “%1”, a token that the tokenizer knows and the model does not. Remove it, or choose another model.</source>
      <translation>El texto contiene «%1», un token que el tokenizador conoce y el modelo no. Quítalo o elige otro modelo.</translation>
    </message>
    <message>
      <source>The text that the model continues, alone and after the demonstrations.</source>
      <translation>El texto que el modelo continúa, solo y tras las demostraciones.</translation>
    </message>
    <message>
      <source>The theorem asks</source>
      <translation>El teorema pide</translation>
    </message>
    <message>
      <source>The theorem asks for %1 sequences and $n$ = %2.</source>
      <translation>El teorema pide %1 secuencias y $n$ = %2.</translation>
    </message>
    <message>
      <source>The theorem needs at least this many context examples. It is null unless c2 is below 0.</source>
      <translation>El teorema exige al menos este número de ejemplos de contexto. Es null salvo que c2 sea menor que 0.</translation>
    </message>
    <message>
      <source>The theorem needs at least this many pre-training sequences in all, n₁H. It is null unless c1 is below 0.</source>
      <translation>El teorema exige al menos este total de secuencias de preentrenamiento, n₁H. Es null salvo que c1 sea menor que 0.</translation>
    </message>
    <message>
      <source>The theorem promises nothing unless every condition holds. How often does the learner really fail, and what can be proved?</source>
      <translation>El teorema no promete nada si falla alguna condición. ¿Cuánto falla de verdad el aprendiz, y qué se puede demostrar?</translation>
    </message>
    <message>
      <source>The theorem says what is enough, and nothing about what happens with less. Here the learner is right [[agreement%]] of the time.</source>
      <translation>El teorema dice cuánto basta, y nada de lo que pasa con menos. Aquí el aprendiz acierta el [[agreement%]] de las veces.</translation>
    </message>
    <message>
      <source>The tokenizer in “%1” has %2 tokens, and the model only %3. Take all files from one model.</source>
      <translation>El tokenizador de «%1» tiene %2 tokens, y el modelo solo %3. Toma todos los archivos de un mismo modelo.</translation>
    </message>
    <message>
      <source>The tokenizer in “%1” has a part that the lab does not compute: %2. Choose another model.</source>
      <translation>El tokenizador de «%1» tiene una parte que el laboratorio no calcula: %2. Elige otro modelo.</translation>
    </message>
    <message>
      <source>The tokenizer in “%1” is cut off or wrong, at “%2”. Copy or download its files again.</source>
      <translation>El tokenizador de «%1» está cortado o es erróneo, en «%2». Copia o descarga de nuevo sus archivos.</translation>
    </message>
    <message>
      <source>The tokenizer's pattern cannot cut this text into words. Shorten the text, or choose another model.</source>
      <translation>El patrón del tokenizador no puede cortar este texto en palabras. Acorta el texto, o elige otro modelo.</translation>
    </message>
    <message>
      <source>The tokens of the first of %1 learnings.</source>
      <translation>Los tokens del primero de %1 aprendizajes.</translation>
    </message>
    <message>
      <source>The topic</source>
      <translation>El tema</translation>
    </message>
    <message>
      <source>The topic and the country</source>
      <translation>El tema y el país</translation>
    </message>
    <message>
      <source>The topic is lost</source>
      <translation>Se pierde el tema</translation>
    </message>
    <message>
      <source>The topic is right as often, within the noise.</source>
      <translation>El tema acierta igual, dentro del ruido.</translation>
    </message>
    <message>
      <source>The topic is right only [[topic_accuracy_icl%]] of the time, because the example is hardly heard. Both are right only in a window: enough weight on the query for its class, and enough on the example for its topic.</source>
      <translation>El tema solo se acierta el [[topic_accuracy_icl%]] de las veces, porque el ejemplo apenas se oye. Ambos se aciertan solo en una franja: con peso suficiente en la consulta para su clase, y en el ejemplo para su tema.</translation>
    </message>
    <message>
      <source>The topic of every example's answer, which the context should steer the model to. Topics count from 0.</source>
      <translation>El tema de la respuesta de cada ejemplo, hacia el que el contexto debe guiar al modelo. Los temas se cuentan desde 0.</translation>
    </message>
    <message>
      <source>The topics</source>
      <translation>Los temas</translation>
    </message>
    <message>
      <source>The topics' diagonal fades, because a topic that is seen no longer says anything about a masked word. The classes' diagonal stays, because sequences still keep to one country. Training stores only what helps it to guess.</source>
      <translation>La diagonal de los temas se desvanece, porque ver un tema ya no dice nada de una palabra enmascarada. La de las clases se mantiene, porque las secuencias siguen fieles a un país. El entrenamiento solo guarda lo que ayuda a adivinar.</translation>
    </message>
    <message>
      <source>The toy assumes that later examples get more attention. Where does a real model look?</source>
      <translation>El juguete supone que los ejemplos posteriores reciben más atención. ¿Adónde mira un modelo real?</translation>
    </message>
    <message>
      <source>The toy language and its model</source>
      <translation>El lenguaje de juguete y su modelo</translation>
    </message>
    <message>
      <source>The toy only counts words, so it cannot follow their order. GPT-2 can: it reads random tokens twice, and its loss on the second copy is only [[repeat_loss]]. The dark squares are the few heads that look at what followed the same token before.</source>
      <translation>El juguete solo cuenta palabras, así que no puede seguir su orden. GPT-2 sí: lee dos veces unos tokens aleatorios, y su pérdida en la segunda copia es solo de [[repeat_loss]]. Los cuadros oscuros son las pocas cabezas que miran lo que antes siguió al mismo token.</translation>
    </message>
    <message>
      <source>The toy's, at the same sum</source>
      <translation>Los del juguete, con igual suma</translation>
    </message>
    <message>
      <source>The training examples of the networks whose states are measured. There are many, so that the networks come near to the best possible.</source>
      <translation>Los ejemplos de entrenamiento de las redes cuyos estados se miden. Son muchos, para que las redes se acerquen a lo mejor posible.</translation>
    </message>
    <message>
      <source>The training set has this many words.</source>
      <translation>El conjunto de entrenamiento tiene este número de palabras.</translation>
    </message>
    <message>
      <source>The transformer</source>
      <translation>El transformer</translation>
    </message>
    <message>
      <source>The true entropy</source>
      <translation>La entropía real</translation>
    </message>
    <message>
      <source>The two templates read the task's file otherwise, so the runs have other test rows. Set text_fields.</source>
      <translation>Las dos plantillas leen el archivo de la tarea de forma distinta, así que las ejecuciones tienen otras filas de prueba. Pon text_fields.</translation>
    </message>
    <message>
      <source>The usual ones, such as -1 and NA</source>
      <translation>Las habituales, como -1 y NA</translation>
    </message>
    <message>
      <source>The very first token</source>
      <translation>El primer token de todos</translation>
    </message>
    <message>
      <source>The weight of the class in the loss, over the first third of training. A low one keeps all heads from settling on the class, which is easier than the topic.</source>
      <translation>El peso de la clase en la pérdida durante el primer tercio del entrenamiento. Uno bajo evita que todas las cabezas se fijen en la clase, más fácil que el tema.</translation>
    </message>
    <message>
      <source>The weights are fitted to the loss at the query's masks.</source>
      <translation>Los pesos se ajustan a la pérdida en las máscaras de la consulta.</translation>
    </message>
    <message>
      <source>The weights grew without bound at step %1. Lower transformer_rate.</source>
      <translation>Los pesos crecieron sin límite en el paso %1. Baja transformer_rate.</translation>
    </message>
    <message>
      <source>The weights in “%1” do not fit its config.json, at %2. Take all files from one model.</source>
      <translation>Los pesos de «%1» no encajan con su config.json, en %2. Toma todos los archivos de un mismo modelo.</translation>
    </message>
    <message>
      <source>The whole model is one table of votes, $W^V$. A column is a topic or class that is seen, and a row is one that is predicted. All votes start at 0. Training changes them to lower the loss: how wrong the guesses are.</source>
      <translation>Todo el modelo es una tabla de votos, $W^V$. Cada columna es un tema o una clase que se ve, y cada fila, uno que se predice. Todos los votos empiezan en 0. El entrenamiento los cambia para bajar la pérdida: cuánto falla el modelo.</translation>
    </message>
    <message>
      <source>The window has the same parameters as this step's start. Make the change there first, and then take it.</source>
      <translation>La ventana tiene los mismos parámetros que el inicio de este paso. Haz allí el cambio primero, y luego tómalo.</translation>
    </message>
    <message>
      <source>The word of the highest topic and the highest class.</source>
      <translation>La palabra del tema y la clase con mayor puntuación.</translation>
    </message>
    <message>
      <source>The word that the model answers, alone and after the examples.</source>
      <translation>La palabra a la que responde el modelo, sola y tras los ejemplos.</translation>
    </message>
    <message>
      <source>The word whose two-hot column is shown, counted from 1 through the sequences shown. Clicking a word sets it.</source>
      <translation>La palabra cuya columna two-hot se muestra, contada desde 1 a lo largo de las secuencias mostradas. Se fija al hacer clic en una palabra.</translation>
    </message>
    <message>
      <source>The words around each example, with text, label or any other field of a row in braces. Left empty, a bundled task has its own, and yours has none. With none, the format is MetaICL's: the text, then the label.</source>
      <translation>Las palabras que rodean cada ejemplo, con text, label o cualquier otro campo de una fila entre llaves. Si se deja vacía, una tarea incluida tiene la suya, y la tuya no tiene ninguna. Con none, el formato es el de MetaICL: el texto y luego la etiqueta.</translation>
    </message>
    <message>
      <source>The words that the model reads in place of the labels, as in positive:great,negative:terrible. A label that follows a task's name and a slash is reworded only in that task.</source>
      <translation>Las palabras que el modelo lee en lugar de las etiquetas, como en positive:great,negative:terrible. Una etiqueta que sigue al nombre de una tarea y una barra solo cambia en esa tarea.</translation>
    </message>
    <message>
      <source>Then let the weights rise, so that the query counts for more than the example.</source>
      <translation>Hagamos, pues, que los pesos crezcan y la consulta pese más que el ejemplo.</translation>
    </message>
    <message>
      <source>Then try it in the lab: %1.</source>
      <translation>Después pruébalo en el laboratorio: %1.</translation>
    </message>
    <message>
      <source>Theorem 1</source>
      <translation>Teorema 1</translation>
    </message>
    <message>
      <source>Theorem 1 holds</source>
      <translation>Rige el teorema 1</translation>
    </message>
    <message>
      <source>Theorem 1's threshold</source>
      <translation>Umbral del teorema 1</translation>
    </message>
    <message>
      <source>Theorem 1: what an ideal learner needs</source>
      <translation>Teorema 1: qué necesita un aprendiz ideal</translation>
    </message>
    <message>
      <source>Theorem, for 99.9%</source>
      <translation>Teorema, para el 99,9%</translation>
    </message>
    <message>
      <source>There are only two concepts, so the second is the target.</source>
      <translation>Solo hay dos conceptos, así que el objetivo es el segundo.</translation>
    </message>
    <message>
      <source>There is no command or file “%1”. %2</source>
      <translation>No existe el comando ni el archivo «%1». %2</translation>
    </message>
    <message>
      <source>There is no display to open the window on. Use “icl-lab run”, or --screenshot FILE.png.</source>
      <translation>No hay pantalla en la que abrir la ventana. Usa «icl-lab run» o --screenshot ARCHIVO.png.</translation>
    </message>
    <message>
      <source>There is no encoding “%1”. Name one such as utf-8, utf-16le, windows-1252 or gb18030.</source>
      <translation>No existe la codificación «%1». Indica una como utf-8, utf-16le, windows-1252 o gb18030.</translation>
    </message>
    <message>
      <source>There is no experiment “%1”. %2</source>
      <translation>No existe el experimento «%1». %2</translation>
    </message>
    <message>
      <source>There is no figure “%1” here. %2</source>
      <translation>Aquí no existe la figura «%1». %2</translation>
    </message>
    <message>
      <source>There is no file “%1”. Check the path, or use the bundled text: %2.</source>
      <translation>No existe el archivo «%1». Revise la ruta o use el texto incluido: %2.</translation>
    </message>
    <message>
      <source>There is no finished sweep to export. Run one first.</source>
      <translation>No hay ningún barrido terminado que exportar. Ejecuta uno antes.</translation>
    </message>
    <message>
      <source>There is no folder “%1”, and %2 has no public model of that name. Check the spelling, as in openai-community/gpt2. For a private model, set HF_TOKEN.</source>
      <translation>No existe la carpeta «%1», y %2 no tiene ningún modelo público con ese nombre. Revisa cómo está escrito, como en openai-community/gpt2. Para un modelo privado, define HF_TOKEN.</translation>
    </message>
    <message>
      <source>There is no folder “%1”, and %2 shows no model of that name to your token. Check the spelling, and that HF_TOKEN or your login is valid.</source>
      <translation>No existe la carpeta «%1», y %2 no muestra ningún modelo con ese nombre a tu token de acceso. Revisa cómo está escrito, y que HF_TOKEN o tu sesión sean válidos.</translation>
    </message>
    <message>
      <source>There is no folder “%1”. Give a model's folder, or its name on Hugging Face, such as openai-community/gpt2.</source>
      <translation>No existe la carpeta «%1». Indica la carpeta de un modelo o su nombre en Hugging Face, como openai-community/gpt2.</translation>
    </message>
    <message>
      <source>There is no format “%1”. %2</source>
      <translation>No existe el formato «%1». %2</translation>
    </message>
    <message>
      <source>There is no key “%1”. %2</source>
      <translation>No existe la clave «%1». %2</translation>
    </message>
    <message>
      <source>There is no lesson “%1”. %2</source>
      <translation>No existe la lección «%1». %2</translation>
    </message>
    <message>
      <source>There is no option “%1” here. %2</source>
      <translation>Aquí no existe la opción «%1». %2</translation>
    </message>
    <message>
      <source>There is no page “%1”. %2</source>
      <translation>No existe la página «%1». %2</translation>
    </message>
    <message>
      <source>There is no parameter “%1”. %2</source>
      <translation>No existe el parámetro «%1». %2</translation>
    </message>
    <message>
      <source>There is no replay of %1. Name a slider to move, as in --animate n.</source>
      <translation>No hay repetición de %1. Indica un deslizador que mover, como en --animate n.</translation>
    </message>
    <message>
      <source>There is no style “%1”. %2</source>
      <translation>No existe el estilo «%1». %2</translation>
    </message>
    <message>
      <source>There is no table in %1, nor a plot that is short enough to make one. Use csv for its numbers.</source>
      <translation>En %1 no hay una tabla, ni una gráfica tan corta que pueda serlo. Usa csv para sus números.</translation>
    </message>
    <message>
      <source>There is no task, file or folder “%1”. %2</source>
      <translation>No existe la tarea, el archivo ni la carpeta «%1». %2</translation>
    </message>
    <message>
      <source>There is no translation for “%1”. %2</source>
      <translation>No hay traducción para «%1». %2</translation>
    </message>
    <message>
      <source>There is nothing to export until this page's run has finished.</source>
      <translation>No hay nada que exportar hasta que termine la ejecución de esta página.</translation>
    </message>
    <message>
      <source>There is only one answer, so it has the whole share. List more under “Answers to score”, with commas between them.</source>
      <translation>Solo hay una respuesta, así que se lo lleva todo. Añada más en «Respuestas», separadas por comas.</translation>
    </message>
    <message>
      <source>There may be %1 demonstrations. Remove some.</source>
      <translation>Se admiten %1 demostraciones. Quita algunas.</translation>
    </message>
    <message>
      <source>There may be %1 mixes. List fewer.</source>
      <translation>Se admiten %1 mezclas. Indica menos.</translation>
    </message>
    <message>
      <source>There may be %1 rows. Remove some.</source>
      <translation>Puede haber %1 filas. Quita algunas.</translation>
    </message>
    <message>
      <source>These are the best %1 of %2 answers.</source>
      <translation>Son las %1 mejores de %2 respuestas.</translation>
    </message>
    <message>
      <source>These are the numbers behind the Transfer tab, laid out for comparison with the paper.</source>
      <translation>Los números de la pestaña Transferencia, para comparar con el artículo.</translation>
    </message>
    <message>
      <source>These are the paper's names. Sim tasks are those learned nearest to the target, and Diff the farthest. Seeds: %1.</source>
      <translation>Son los nombres del artículo. Las tareas Sim son las aprendidas más cerca del objetivo, y las Diff, las más lejanas. Semillas: %1.</translation>
    </message>
    <message>
      <source>These bars add up each head's attention by example. They are the weights $a_i$ that you drag on other pages, but here they were learned.</source>
      <translation>Estas barras suman la atención de cada cabeza por ejemplo. Son los pesos $a_i$ que arrastras en otras páginas, pero aquí se han aprendido.</translation>
    </message>
    <message>
      <source>These fields of “%1” are not read: %2.</source>
      <translation>Estos campos de «%1» no se leen: %2.</translation>
    </message>
    <message>
      <source>These files of an earlier run stay, since they were edited or are in use: %1.</source>
      <translation>Estos archivos de una ejecución anterior se conservan, porque se editaron o están en uso: %1.</translation>
    </message>
    <message>
      <source>These heads are switched off after training. 1.0 is head 0 of layer 1, and both count from 0. Clicking a head writes it for you.</source>
      <translation>Estas cabezas se apagan tras el entrenamiento. 1.0 es la cabeza 0 de la capa 1, y ambas se cuentan desde 0. Se escribe solo al hacer clic en una cabeza.</translation>
    </message>
    <message>
      <source>These heads' output is zero. 5.1 is head 1 of layer 5, and both count from 0. Clicking a head writes it for you.</source>
      <translation>La salida de estas cabezas es cero. 5.1 es la cabeza 1 de la capa 5, y ambas se cuentan desde 0. Un clic en una cabeza lo escribe por ti.</translation>
    </message>
    <message>
      <source>These lines of “%1” sum up other rows, and are left out: %2.</source>
      <translation>Estas líneas de «%1» resumen otras filas y se omiten: %2.</translation>
    </message>
    <message>
      <source>These points do not settle a power law.</source>
      <translation>Estos puntos no determinan una ley de potencias.</translation>
    </message>
    <message>
      <source>They are unrelated</source>
      <translation>No hay relación</translation>
    </message>
    <message>
      <source>They end at [[loss_dev_uniform]] and [[loss_dev_learned]]. In this language every word is an equally good clue, so there is nothing better to learn than uniform attention. That is why the simple model is enough here.</source>
      <translation>Acaban en [[loss_dev_uniform]] y [[loss_dev_learned]]. En este lenguaje todas las palabras son pistas igual de buenas, así que no hay nada mejor que aprender que la atención uniforme. Por eso aquí basta el modelo simple.</translation>
    </message>
    <message>
      <source>They now score [[accuracy.1Sim%]] and [[accuracy.1Diff%]], the same within the error bars. So the earlier gap came from real similarity, which the concept tokens had found.</source>
      <translation>Ahora logran [[accuracy.1Sim%]] y [[accuracy.1Diff%]], lo mismo dentro de las barras de error. Así que la brecha anterior venía de una similitud real, que los tokens de concepto habían hallado.</translation>
    </message>
    <message>
      <source>This browser will not store your work, so save it before you reload or close the page.</source>
      <translation>Este navegador no almacenará tu trabajo, así que guárdalo antes de recargar o cerrar la página.</translation>
    </message>
    <message>
      <source>This changes how well the class can be guessed, and so the floor of the loss. It tells nothing of the topic.</source>
      <translation>Esto cambia lo bien que se adivina la clase y, por tanto, el piso de la pérdida. No dice nada del tema.</translation>
    </message>
    <message>
      <source>This encoder is another model than that of the other pages. The errors are for these two runs. The gap between them also changes with the seed.</source>
      <translation>Este codificador no es el modelo de las otras páginas. Los errores son de estas dos ejecuciones. Su diferencia también cambia con la semilla.</translation>
    </message>
    <message>
      <source>This figure has no panels. Add a [[figure.panel]] with an experiment and a figure.</source>
      <translation>Esta figura no tiene paneles. Añade un [[figure.panel]] con experiment y figure.</translation>
    </message>
    <message>
      <source>This file holds a page of panels. Draw it with “icl-lab figure FILE --out FILE.pdf”.</source>
      <translation>Este archivo contiene una página de paneles. Dibújala con «icl-lab figure ARCHIVO --out ARCHIVO.pdf».</translation>
    </message>
    <message>
      <source>This is A of that law, in nats, and is null when C is.</source>
      <translation>Es A de esa ley, en nats, y es null cuando C lo es.</translation>
    </message>
    <message>
      <source>This is C of the power law C + A·l^−α that fits the losses, in nats. It is null with fewer than three lengths.</source>
      <translation>Es C de la ley de potencias C + A·l^−α ajustada a las pérdidas, en nats. Es null con menos de tres longitudes.</translation>
    </message>
    <message>
      <source>This is Pearson's correlation of loss with entropy, over the lengths. It is null if either is constant.</source>
      <translation>Es la correlación de Pearson entre pérdida y entropía, sobre las longitudes. Es null si alguna es constante.</translation>
    </message>
    <message>
      <source>This is Spearman's correlation of distance with kl, over the tasks. It is null if all tasks have the same KL.</source>
      <translation>Es la correlación de Spearman entre distance y kl, sobre las tareas. Es null si todas tienen la misma KL.</translation>
    </message>
    <message>
      <source>This is a preview. To go on writing, choose Lessons ▸ Lesson editor.</source>
      <translation>Esto es una vista previa. Para seguir escribiendo, elige Lecciones ▸ Editor de lecciones.</translation>
    </message>
    <message>
      <source>This is its standard deviation over five learnings, and is null when it is.</source>
      <translation>Es su desviación estándar en cinco aprendizajes, y es null cuando ella lo es.</translation>
    </message>
    <message>
      <source>This is its standard deviation over the draws. It is null with one draw, or with k = 0.</source>
      <translation>Es su desviación estándar entre muestreos. Es null con un solo muestreo o con k = 0.</translation>
    </message>
    <message>
      <source>This is loss_dev_learned less loss_dev_uniform, paired by sequence. Below 0, learning attention helps.</source>
      <translation>Es loss_dev_learned menos loss_dev_uniform, secuencia a secuencia. Por debajo de 0, aprender la atención ayuda.</translation>
    </message>
    <message>
      <source>This is not TOML (%1). Put a text with a backslash in 'single quotes', and write paths with / between folders.</source>
      <translation>Esto no es TOML (%1). Pon los textos con barra inversa entre 'comillas simples', y separa las carpetas de las rutas con /.</translation>
    </message>
    <message>
      <source>This is not TOML (%1). Write numbers as 0.5, text in straight "quotes", and paths with / between folders. Inside a text, use “curly” quotes.</source>
      <translation>Esto no es TOML (%1). Escribe los números como 0.5, el texto entre "comillas" rectas y las rutas con / entre carpetas. Dentro de un texto, usa comillas «angulares».</translation>
    </message>
    <message>
      <source>This is not a whole JSON object. Write one to a line, as in %1.</source>
      <translation>Esto no es un objeto JSON completo. Escribe uno por línea, como en %1.</translation>
    </message>
    <message>
      <source>This is repeat_loss less repeat_loss_control, paired by text.</source>
      <translation>Es repeat_loss menos repeat_loss_control, emparejado por texto.</translation>
    </message>
    <message>
      <source>This is that bound's natural logarithm, which stays exact where the bound rounds to 0.</source>
      <translation>Es el logaritmo natural de esa cota, que sigue siendo exacto cuando la cota se redondea a 0.</translation>
    </message>
    <message>
      <source>This is that line's loss at an entropy of 0, in nats. It is null when the slope is.</source>
      <translation>Es la pérdida de esa recta con entropía 0, en nats. Es null cuando la pendiente lo es.</translation>
    </message>
    <message>
      <source>This is that run's dev loss with a running average of its weights. The accuracies and histograms use those weights too.</source>
      <translation>Es la pérdida de validación de esa ejecución con una media móvil de sus pesos. Las exactitudes y los histogramas también usan esos pesos.</translation>
    </message>
    <message>
      <source>This is the KL divergence of the predicted topic from Bayes', in nats, as a mean over all answers.</source>
      <translation>Es la divergencia KL del tema predicho respecto al de Bayes, en nats, como media de todas las respuestas.</translation>
    </message>
    <message>
      <source>This is the KL divergence that t-SNE ends with, in nats. It is null with projection=pca.</source>
      <translation>Es la divergencia KL con la que acaba t-SNE, en nats. Es null con projection=pca.</translation>
    </message>
    <message>
      <source>This is the accuracy at the best length less that at the longest, paired by list.</source>
      <translation>Es la exactitud en la mejor longitud menos la de la más larga, emparejada por lista.</translation>
    </message>
    <message>
      <source>This is the accuracy less the other run's, paired by row and by draw. It is absent without versus or versus_model.</source>
      <translation>Es la exactitud menos la de la otra ejecución, emparejada por fila y por muestreo. Falta sin versus ni versus_model.</translation>
    </message>
    <message>
      <source>This is the accuracy of 1Sim less that of 1Diff, paired by seed. It is null with one task.</source>
      <translation>Es la exactitud de 1Sim menos la de 1Diff, semilla a semilla. Es null con una sola tarea.</translation>
    </message>
    <message>
      <source>This is the accuracy of each draw's worst order, as the mean over the draws.</source>
      <translation>Es la exactitud del peor orden de cada muestreo, en media sobre los muestreos.</translation>
    </message>
    <message>
      <source>This is the accuracy's standard deviation over the orders of one draw, pooled over the draws. It is null with one order, or with k = 0.</source>
      <translation>Es la desviación típica de la exactitud entre los órdenes de un muestreo, combinada sobre los muestreos. Es nula con un solo orden, o con k = 0.</translation>
    </message>
    <message>
      <source>This is the class of its query's first word, which is the right one.</source>
      <translation>Es la clase de la primera palabra de su consulta, que es la correcta.</translation>
    </message>
    <message>
      <source>This is the cross-entropy at a masked word of the training set, in nats. It is for the last weights of the run that the parameter attention chooses.</source>
      <translation>Es la entropía cruzada en una palabra enmascarada del conjunto de entrenamiento, en nats. Corresponde a los últimos pesos de la ejecución que elige el parámetro attention.</translation>
    </message>
    <message>
      <source>This is the dev loss of the paper's closed form.</source>
      <translation>Es la pérdida de validación de la forma cerrada del artículo.</translation>
    </message>
    <message>
      <source>This is the dev loss of the ridge optimum, the best value matrix for the training set.</source>
      <translation>Es la pérdida de validación del óptimo ridge, la mejor matriz de valores para el conjunto de entrenamiento.</translation>
    </message>
    <message>
      <source>This is the dev loss of the run that learns its attention, in nats.</source>
      <translation>Es la pérdida de validación de la ejecución que aprende su atención, en nats.</translation>
    </message>
    <message>
      <source>This is the dev loss of the run whose attention is frozen uniform, in nats.</source>
      <translation>Es la pérdida de validación de la ejecución con atención uniforme fija, en nats.</translation>
    </message>
    <message>
      <source>This is the expected cross-entropy of an answer's topic plus that of its class, in nats.</source>
      <translation>Es la entropía cruzada esperada del tema de una respuesta más la de su clase, en nats.</translation>
    </message>
    <message>
      <source>This is the expected log-likelihood ratio of the strongest rival to the target, in nats per pre-training sequence. Assumption 6 needs it below 0.</source>
      <translation>Es la log-razón de verosimilitud esperada del rival más fuerte frente al objetivo, en nats por secuencia de preentrenamiento. El supuesto 6 exige que sea menor que 0.</translation>
    </message>
    <message>
      <source>This is the last example's learned weight less the first's. It is null with fewer than two examples.</source>
      <translation>Es el peso aprendido del último ejemplo menos el del primero. Es null con menos de dos ejemplos.</translation>
    </message>
    <message>
      <source>This is the mean F1, from 0 to 1, of the labels that occur in the test rows, averaged over the draws.</source>
      <translation>Es el F1 medio, de 0 a 1, de las etiquetas presentes en las filas de prueba, promediado entre muestreos.</translation>
    </message>
    <message>
      <source>This is the mean loss on the second copy after its first token, in nats, with the heads of ablate silenced.</source>
      <translation>Es la pérdida media en la segunda copia tras su primer token, en nats, con las cabezas de ablate silenciadas.</translation>
    </message>
    <message>
      <source>This is the mean total variation, from 0 to 1, between a mask's attention and uniform attention. It is 0 with attention=uniform, and null if the first 200 dev sequences have no mask.</source>
      <translation>Es la variación total media, de 0 a 1, entre la atención de una máscara y la uniforme. Es 0 con attention=uniform, y null si las primeras 200 secuencias de validación no tienen máscaras.</translation>
    </message>
    <message>
      <source>This is the other run's accuracy. It is absent without versus or versus_model.</source>
      <translation>Es la exactitud de la otra ejecución. Falta sin versus ni versus_model.</translation>
    </message>
    <message>
      <source>This is the perplexity that t-SNE used, which few points lower. It is null with projection=pca.</source>
      <translation>Es la perplejidad que usó t-SNE, que baja si hay pocos puntos. Es null con projection=pca.</translation>
    </message>
    <message>
      <source>This is the same as correlation, for that entropy.</source>
      <translation>Es lo mismo que correlation, para esa entropía.</translation>
    </message>
    <message>
      <source>This is the same as option_scores, after the demonstrations.</source>
      <translation>Es lo mismo que option_scores, tras las demostraciones.</translation>
    </message>
    <message>
      <source>This is the same as slope, for that entropy.</source>
      <translation>Es lo mismo que slope, para esa entropía.</translation>
    </message>
    <message>
      <source>This is the same as top, after the demonstrations.</source>
      <translation>Es lo mismo que top, tras las demostraciones.</translation>
    </message>
    <message>
      <source>This is the same for Bayes, on the same prompts.</source>
      <translation>Es lo mismo para Bayes, en los mismos prompts.</translation>
    </message>
    <message>
      <source>This is the same for the best order.</source>
      <translation>Es lo mismo para el mejor orden.</translation>
    </message>
    <message>
      <source>This is the same for the linear prompt. It is null if no example has any weight.</source>
      <translation>Es lo mismo para el prompt lineal. Es null si ningún ejemplo tiene peso.</translation>
    </message>
    <message>
      <source>This is the same loss on the dev set.</source>
      <translation>Es la misma pérdida en el conjunto de validación.</translation>
    </message>
    <message>
      <source>This is the same loss with the learned weights.</source>
      <translation>Es la misma pérdida con los pesos aprendidos.</translation>
    </message>
    <message>
      <source>This is the same on the pool's chains. It is null with chains=0.</source>
      <translation>Es lo mismo en las cadenas del repertorio. Es nula con chains=0.</translation>
    </message>
    <message>
      <source>This is the same ratio for a context example, which the target generates. Assumption 6 needs it below 0.</source>
      <translation>Es la misma razón para un ejemplo de contexto, que genera el objetivo. El supuesto 6 exige que sea menor que 0.</translation>
    </message>
    <message>
      <source>This is the same record for three localities.</source>
      <translation>Es el mismo registro para tres localidades.</translation>
    </message>
    <message>
      <source>This is the same record for three widths. It is absent with world=linear.</source>
      <translation>Es el mismo registro para tres anchos. Falta con world=linear.</translation>
    </message>
    <message>
      <source>This is the same with as many other heads of the same layers silenced. They are drawn anew for each text, and are none of the strongest.</source>
      <translation>Es lo mismo con otras tantas cabezas de las mismas capas silenciadas. Se sortean de nuevo para cada texto, y ninguna es de las más fuertes.</translation>
    </message>
    <message>
      <source>This is the same with no head silenced.</source>
      <translation>Es lo mismo sin ninguna cabeza silenciada.</translation>
    </message>
    <message>
      <source>This is the slope of the least-squares line of loss on entropy, over the lengths. It is null if they all have the same entropy.</source>
      <translation>Es la pendiente de la recta de mínimos cuadrados de la pérdida frente a la entropía, sobre las longitudes. Es null si todas tienen la misma entropía.</translation>
    </message>
    <message>
      <source>This is the squared error at the query's masks with equal weights, over at most 4,000 fresh prompts.</source>
      <translation>Es el error cuadrático en las máscaras de la consulta con pesos iguales, en 4000 prompts nuevos como máximo.</translation>
    </message>
    <message>
      <source>This is the trained model's squared error at a masked word, averaged within and then over the training sequences. It leaves out the weight decay.</source>
      <translation>Es el error cuadrático del modelo entrenado en una palabra enmascarada, promediado en cada secuencia de entrenamiento y luego entre ellas. No incluye la penalización de los pesos.</translation>
    </message>
    <message>
      <source>This is the transformer's expected cross-entropy for each symbol of a new chain, in nats.</source>
      <translation>Es la entropía cruzada esperada del transformer por símbolo de una cadena nueva, en nats.</translation>
    </message>
    <message>
      <source>This is the transformer's on the concepts that pre-training left out. It is null if there are none.</source>
      <translation>Es la del transformer en los conceptos que el preentrenamiento omitió. Es nula si no hay ninguno.</translation>
    </message>
    <message>
      <source>This is true if both minimums are met and the exponent is large enough. A sweep counts true as 1.</source>
      <translation>Es true si se alcanzan ambos mínimos y el exponente es suficiente. Un barrido cuenta true como 1.</translation>
    </message>
    <message>
      <source>This is where you were; File ▸ New starts afresh.</source>
      <translation>Aquí es donde estabas; Archivo ▸ Nuevo empieza de cero.</translation>
    </message>
    <message>
      <source>This is α of that law, and is null when C is. At its limits, 0.01 and 5, the losses do not settle a law.</source>
      <translation>Es α de esa ley, y es null cuando C lo es. En sus límites, 0,01 y 5, las pérdidas no determinan una ley.</translation>
    </message>
    <message>
      <source>This is ε of Assumption 5: the lead in probability of the target's likeliest topic over its second, times the target's prior.</source>
      <translation>Es el ε del supuesto 5: la ventaja en probabilidad del tema más probable del objetivo sobre el segundo, por la probabilidad a priori del objetivo.</translation>
    </message>
    <message>
      <source>This is σ² of Assumption 7: the largest variance of a sequence's log-likelihood ratio, in nats squared.</source>
      <translation>Es σ² del supuesto 7: la mayor varianza de la log-razón de verosimilitud de una secuencia, en nats al cuadrado.</translation>
    </message>
    <message>
      <source>This is −(n₁H·c1 + 3σ√(n₁H) + n·c2 + 3σ√n), in nats. The theorem needs it above ln(1/ε).</source>
      <translation>Es −(n₁H·c1 + 3σ√(n₁H) + n·c2 + 3σ√n), en nats. El teorema exige que supere ln(1/ε).</translation>
    </message>
    <message>
      <source>This learner is not the transformer of the other pages. It knows every possible concept, and weighs them by Bayes' rule.</source>
      <translation>Este aprendiz no es el transformer de las otras páginas. Conoce todos los conceptos posibles y los pondera con la regla de Bayes.</translation>
    </message>
    <message>
      <source>This length has the least loss, or with probe=retrieval the highest accuracy. The interval spans the lengths that cannot be told from it, and is absent with probe=text.</source>
      <translation>Esta longitud tiene la menor pérdida o, con probe=retrieval, la mayor exactitud. El intervalo abarca las longitudes que no se distinguen de ella, y falta con probe=text.</translation>
    </message>
    <message>
      <source>This link cannot be opened. %1</source>
      <translation>No se puede abrir este enlace. %1</translation>
    </message>
    <message>
      <source>This lists a perfect learner's loss at each length. Losses are cross-entropies in nats, or squared errors with world=linear.</source>
      <translation>Da la pérdida de un aprendiz perfecto en cada longitud. Las pérdidas son entropías cruzadas en nats, o errores cuadráticos con world=linear.</translation>
    </message>
    <message>
      <source>This lists accuracy less accuracy_alone, paired by row.</source>
      <translation>Lista accuracy menos accuracy_alone, emparejado por fila.</translation>
    </message>
    <message>
      <source>This lists each answer's log-probability after the query alone, or with method=channel the query's after the answer. It is in nats, summed or averaged over the tokens as scoring says, and calibrated if calibration is set.</source>
      <translation>Lista la log-probabilidad de cada respuesta tras la consulta sola o, con method=channel, la de la consulta tras la respuesta. Va en nats, sumada o promediada sobre los tokens según scoring, y calibrada si se pone calibration.</translation>
    </message>
    <message>
      <source>This lists each distance's standard deviation over five learnings.</source>
      <translation>Da la desviación estándar de cada distancia en cinco aprendizajes.</translation>
    </message>
    <message>
      <source>This lists each head's mean attention to what followed the same symbol before, where anything did.</source>
      <translation>Lista la atención media de cada cabeza a lo que siguió antes al mismo símbolo, cuando lo hubo.</translation>
    </message>
    <message>
      <source>This lists each point's two coordinates in the plane, in the file's order.</source>
      <translation>Da las dos coordenadas de cada punto en el plano, en el orden del archivo.</translation>
    </message>
    <message>
      <source>This lists each task's mean loss on its test rows with the untrained tokens, in nats per scored token.</source>
      <translation>Da la pérdida media de cada tarea en sus filas de prueba con los tokens sin entrenar, en nats por token puntuado.</translation>
    </message>
    <message>
      <source>This lists each task's true KL divergence from the target, in nats per token.</source>
      <translation>Da la divergencia KL real de cada tarea respecto al objetivo, en nats por token.</translation>
    </message>
    <message>
      <source>This lists how far that loss fell in the last quarter of the steps, paired by row. Near 0, it has levelled off.</source>
      <translation>Lista cuánto bajó esa pérdida en el último cuarto de los pasos, emparejado por fila. Cerca de 0, se ha estabilizado.</translation>
    </message>
    <message>
      <source>This lists how many rows of each task were tested.</source>
      <translation>Da cuántas filas de cada tarea se probaron.</translation>
    </message>
    <message>
      <source>This lists its scores: for the mask and the T topics, and then for the mask and the K classes.</source>
      <translation>Da sus puntuaciones: las de la máscara y los T temas, y luego las de la máscara y las K clases.</translation>
    </message>
    <message>
      <source>This lists loss less bayes_risk, and is null where loss is.</source>
      <translation>Da loss menos bayes_risk, y es null donde loss lo es.</translation>
    </message>
    <message>
      <source>This lists the answers that were scored. The scores and shares follow its order.</source>
      <translation>Da las respuestas puntuadas. Las puntuaciones y las fracciones siguen su orden.</translation>
    </message>
    <message>
      <source>This lists the context lengths that were tried, ascending. The other lists follow its order.</source>
      <translation>Da las longitudes de contexto probadas, de menor a mayor. Las demás listas siguen su orden.</translation>
    </message>
    <message>
      <source>This lists the entropy of the model's final hidden states, in nats.</source>
      <translation>Da la entropía de los estados ocultos finales del modelo, en nats.</translation>
    </message>
    <message>
      <source>This lists the entropy once each coordinate is scaled to a variance of 1. It has its own automatic bandwidth.</source>
      <translation>Lista la entropía tras escalar cada coordenada a varianza 1. Tiene su propio ancho de banda automático.</translation>
    </message>
    <message>
      <source>This lists the expected loss of least squares, and is null where loss is. It is present only with world=linear.</source>
      <translation>Da la pérdida esperada de mínimos cuadrados, y es null donde loss lo es. Solo aparece con world=linear.</translation>
    </message>
    <message>
      <source>This lists the five heads with the highest scores, as ablate takes them.</source>
      <translation>Lista las cinco cabezas con mayor puntuación, tal como las admite ablate.</translation>
    </message>
    <message>
      <source>This lists the hidden states' entropy at each length, in nats, as the mean over the repeats. With vectors=FILE it is one number, for your points.</source>
      <translation>Da la entropía de los estados ocultos en cada longitud, en nats, como media de las repeticiones. Con vectors=FILE es un solo número, el de tus puntos.</translation>
    </message>
    <message>
      <source>This lists the ids of the query's tokens, after any that the model expects before a text.</source>
      <translation>Da los id de los tokens de la consulta, tras los que el modelo espere antes de un texto.</translation>
    </message>
    <message>
      <source>This lists the labels of the groups. It is absent with fewer than two groups.</source>
      <translation>Da las etiquetas de los grupos. Falta si hay menos de dos grupos.</translation>
    </message>
    <message>
      <source>This lists the last token's attention, summed over each demonstration and then the query, as a mean over the heads and the prompts. The first token is left out.</source>
      <translation>Lista la atención del último token, sumada sobre cada demostración y luego sobre la consulta, en media sobre las cabezas y los prompts. Se omite el primer token.</translation>
    </message>
    <message>
      <source>This lists the least distances from their tokens to the target's, by the chosen metric. It is empty with task_order=listed or mixes=none.</source>
      <translation>Da las menores distancias entre sus tokens y los del objetivo, según la métrica elegida. Está vacía con task_order=listed o mixes=none.</translation>
    </message>
    <message>
      <source>This lists the mean cross-entropy at the places tested, in nats per token, or per byte with probe=pretrain. It is absent with probe=retrieval.</source>
      <translation>Da la entropía cruzada media en las posiciones probadas, en nats por token, o por byte con probe=pretrain. Falta con probe=retrieval.</translation>
    </message>
    <message>
      <source>This lists the natural log-probability of each token after the first. It is null where the model's window left out a token, or all that came before it.</source>
      <translation>Da el logaritmo natural de la probabilidad de cada token tras el primero. Es null si la ventana del modelo dejó fuera el token o todo lo que lo precede.</translation>
    </message>
    <message>
      <source>This lists the networks' mean cross-entropy at each length, in nats.</source>
      <translation>Da la entropía cruzada media de las redes en cada longitud, en nats.</translation>
    </message>
    <message>
      <source>This lists the other tasks' names, from the nearest to the target to the farthest. With task_order=listed or mixes=none they stay as listed.</source>
      <translation>Da los nombres de las demás tareas, de la más cercana al objetivo a la más lejana. Con task_order=listed o mixes=none quedan en el orden dado.</translation>
    </message>
    <message>
      <source>This lists the pools' sizes, in rising order.</source>
      <translation>Lista los tamaños de los repertorios, en orden creciente.</translation>
    </message>
    <message>
      <source>This lists the same after k examples of that task, as the mean over the draws.</source>
      <translation>Lista lo mismo tras k ejemplos de esa tarea, en media sobre los muestreos.</translation>
    </message>
    <message>
      <source>This lists the same after k examples of the other task, if there is one.</source>
      <translation>Lista lo mismo tras k ejemplos de la otra tarea, si la hay.</translation>
    </message>
    <message>
      <source>This lists the same loss with the task's learned tokens.</source>
      <translation>Da la misma pérdida con los tokens aprendidos de la tarea.</translation>
    </message>
    <message>
      <source>This lists the share of attention that each example gets, and last the query's.</source>
      <translation>Da la fracción de atención que recibe cada ejemplo y, al final, la de la consulta.</translation>
    </message>
    <message>
      <source>This lists the share of the questions that are answered rightly, when the fact's distance follows the locality. The interval is over the lists of facts.</source>
      <translation>Lista la proporción de preguntas bien respondidas, cuando la distancia del dato sigue la localidad. El intervalo es sobre las listas de datos.</translation>
    </message>
    <message>
      <source>This lists the share of the questions whose fact lies within the context.</source>
      <translation>Da la fracción de preguntas cuyo dato queda dentro del contexto.</translation>
    </message>
    <message>
      <source>This lists the share of the states' variance that lies in their three widest coordinates.</source>
      <translation>Lista la proporción de la varianza de los estados que está en sus tres coordenadas más anchas.</translation>
    </message>
    <message>
      <source>This lists the softmax of those scores, which sums to 1.</source>
      <translation>Da el softmax de esas puntuaciones, que suma 1.</translation>
    </message>
    <message>
      <source>This lists the step at which the dev loss was least and the loss was taken, as the mean over the repeats.</source>
      <translation>Da el paso en que la pérdida de validación fue mínima y se midió la pérdida, como media de las repeticiones.</translation>
    </message>
    <message>
      <source>This lists the target task's classes. It is empty if the options differ by row, or the answers are open.</source>
      <translation>Da las clases de la tarea objetivo. Está vacía si las opciones cambian por fila o las respuestas son abiertas.</translation>
    </message>
    <message>
      <source>This lists the tasks' names, with the target first. The other lists follow its order.</source>
      <translation>Da los nombres de las tareas, con el objetivo primero. Las demás listas siguen su orden.</translation>
    </message>
    <message>
      <source>This lists the ten likeliest tokens after the query alone, each with its id, text and probability.</source>
      <translation>Da los diez tokens más probables tras la consulta sola, cada uno con su id, text y probability.</translation>
    </message>
    <message>
      <source>This lists the trained learners' mean loss on new data. With world=linear it is null at lengths of D − 1 or more.</source>
      <translation>Da la pérdida media de los aprendices entrenados con datos nuevos. Con world=linear es null en longitudes de D − 1 o más.</translation>
    </message>
    <message>
      <source>This many demonstrations fit before the query.</source>
      <translation>Este número de demostraciones cabe antes de la consulta.</translation>
    </message>
    <message>
      <source>This many of its rows were left out for having no label.</source>
      <translation>Este número de sus filas se omitió por no tener etiqueta.</translation>
    </message>
    <message>
      <source>This many of the points are distinct.</source>
      <translation>Este es el número de puntos distintos.</translation>
    </message>
    <message>
      <source>This many of the rows that were used were cut, to fit the model's window or longest_example.</source>
      <translation>Este número de las filas usadas se recortó para caber en la ventana del modelo o en longest_example.</translation>
    </message>
    <message>
      <source>This many prompts were read, each with its own test row and demonstrations.</source>
      <translation>Se leyeron tantos prompts, cada uno con su propia fila de prueba y sus demostraciones.</translation>
    </message>
    <message>
      <source>This many test rows were graded.</source>
      <translation>Se evaluó este número de filas de prueba.</translation>
    </message>
    <message>
      <source>This model lacks these heads, so they cannot be silenced: %1.</source>
      <translation>Este modelo no tiene estas cabezas, así que no pueden silenciarse: %1.</translation>
    </message>
    <message>
      <source>This needs %1 in “%2”, and that disk has %3 free. Free some space first.</source>
      <translation>Esto necesita %1 en «%2», y ese disco tiene %3 libres. Libera espacio antes.</translation>
    </message>
    <message>
      <source>This one draw lifts it from %1 to %2.</source>
      <translation>Este único muestreo la sube del %1 al %2.</translation>
    </message>
    <message>
      <source>This one draw lowers it from %1 to %2.</source>
      <translation>Este único muestreo la baja del %1 al %2.</translation>
    </message>
    <message>
      <source>This page has no figure or parameter “%1” to point at. %2</source>
      <translation>Esta página no tiene ninguna figura ni parámetro «%1» que señalar. %2</translation>
    </message>
    <message>
      <source>This page has no figure “%1”. %2</source>
      <translation>Esta página no tiene la figura «%1». %2</translation>
    </message>
    <message>
      <source>This page puts figures side by side, ready for a paper or a slide. On any figure, open Export and choose “Add to figure”.</source>
      <translation>Esta página reúne figuras, listas para un artículo o una diapositiva. En cualquier figura, abre Exportar y elige «Añadir a la figura».</translation>
    </message>
    <message>
      <source>This record gives its layout, training_files, test_files (empty if the seed split the rows), text_fields, label_field, option_fields, unused_fields, and whether it has open_answers. It counts each class's rows in training_counts and test_counts, and those left out in undecided_rows (no single right option) and copied_rows (copies of test rows).</source>
      <translation>Este registro da su layout, training_files, test_files (vacío si la semilla dividió las filas), text_fields, label_field, option_fields, unused_fields y si tiene open_answers. Cuenta las filas de cada clase en training_counts y test_counts, y las omitidas en undecided_rows (sin una única opción correcta) y copied_rows (copias de filas de prueba).</translation>
    </message>
    <message>
      <source>This record lists three values of D under values, and context-length's results for them under best_length and best_length_interval. Its trend is 1 or −1 if the best length clearly rises or falls, 0 if neither, and null with one repeat of a network, too few examples, or both ends best at the longest length.</source>
      <translation>Este registro da tres valores de D en values, y los resultados de context-length para ellos en best_length y best_length_interval. Su trend es 1 o −1 si la mejor longitud sube o baja con claridad, 0 si no, y null con una sola repetición de una red, con pocos ejemplos o si ambos extremos prefieren la mayor longitud.</translation>
    </message>
    <message>
      <source>This result was prepared beforehand (%1). %2</source>
      <translation>Este resultado se preparó de antemano (%1). %2</translation>
    </message>
    <message>
      <source>This run</source>
      <translation>Este caso</translation>
    </message>
    <message>
      <source>This run could not keep its progress or its weights. %1 ICL_LAB_CACHE names the folder.</source>
      <translation>Esta ejecución no pudo guardar su progreso o sus pesos. %1 ICL_LAB_CACHE indica la carpeta.</translation>
    </message>
    <message>
      <source>This run could use only %1.</source>
      <translation>Esta ejecución solo pudo usar %1.</translation>
    </message>
    <message>
      <source>This run fails in %1 of %2 draws.</source>
      <translation>Este caso falla en %1 de %2 muestreos.</translation>
    </message>
    <message>
      <source>This run is better.</source>
      <translation>Esta ejecución es mejor.</translation>
    </message>
    <message>
      <source>This run lies outside the black corner. A colleague concludes that the learner must fail here.</source>
      <translation>Esta ejecución queda fuera de la esquina negra. Un colega concluye que aquí el aprendiz tiene que fallar.</translation>
    </message>
    <message>
      <source>This run needs about %1 of memory, and this machine can give it %2. %3</source>
      <translation>Esta ejecución necesita cerca de %1 de memoria, y este equipo puede darle %2. %3</translation>
    </message>
    <message>
      <source>This run takes about %1 and %2 of memory.</source>
      <translation>Esta ejecución tarda cerca de %1 y usa %2 de memoria.</translation>
    </message>
    <message>
      <source>This share of the linear prompts get both right, at the given sharpness. It is null if no example has any weight.</source>
      <translation>Esta fracción de los prompts lineales acierta ambos, con el valor dado de sharpness. Es null si ningún ejemplo tiene peso.</translation>
    </message>
    <message>
      <source>This share of the queries get the class of their first word.</source>
      <translation>Esta proporción de las consultas obtiene la clase de su primera palabra.</translation>
    </message>
    <message>
      <source>This share of the stacked prompts get both the topic and the class right.</source>
      <translation>Esta fracción de los prompts apilados acierta el tema y la clase.</translation>
    </message>
    <message>
      <source>This share of the test rows have their commonest label, so always answering with it scores this.</source>
      <translation>Esta fracción de las filas de prueba tiene su etiqueta más común, así que responder siempre con ella logra esta exactitud.</translation>
    </message>
    <message>
      <source>This share of the words after a sequence's first keep that word's class. It estimates Q.</source>
      <translation>Esta fracción de las palabras que siguen a la primera de una secuencia conserva su clase. Estima Q.</translation>
    </message>
    <message>
      <source>This share of the words are masked. It estimates mask_probability.</source>
      <translation>Esta fracción de las palabras está enmascarada. Estima mask_probability.</translation>
    </message>
    <message>
      <source>This square table holds the least distance between any two groups, by the chosen metric. It is absent with fewer than two groups.</source>
      <translation>Esta tabla cuadrada contiene la menor distancia entre cada par de grupos, según la métrica elegida. Falta si hay menos de dos grupos.</translation>
    </message>
    <message>
      <source>This square table holds the least distance between any two tasks' tokens, by the chosen metric. The target comes first.</source>
      <translation>Esta tabla cuadrada contiene la menor distancia entre los tokens de cada par de tareas, según la métrica elegida. El objetivo va primero.</translation>
    </message>
    <message>
      <source>This step is on another page.</source>
      <translation>Este paso está en otra página.</translation>
    </message>
    <message>
      <source>This step needs a text.</source>
      <translation>Este paso necesita un texto (text).</translation>
    </message>
    <message>
      <source>This step reads “%1”. Your students need it at the same place.</source>
      <translation>Este paso lee «%1». Tus estudiantes lo necesitan en el mismo lugar.</translation>
    </message>
    <message>
      <source>This step's results were prepared beforehand.</source>
      <translation>Los resultados de este paso se prepararon de antemano.</translation>
    </message>
    <message>
      <source>This sweep has %1 runs, and the limit is %2. Use fewer values or seeds.</source>
      <translation>Este barrido tiene %1 ejecuciones, y el límite es %2. Usa menos valores o semillas.</translation>
    </message>
    <message>
      <source>This sweep varies more parameters than the lab has. Name each once.</source>
      <translation>Este barrido varía más parámetros de los que tiene el laboratorio. Nombra cada uno una sola vez.</translation>
    </message>
    <message>
      <source>This text has %1 characters, and %2 fit. Split it over two steps.</source>
      <translation>Este texto tiene %1 caracteres, y caben %2. Divídelo en dos pasos.</translation>
    </message>
    <message>
      <source>This transformer has random weights. Its prompts have seven examples, whose answers mostly share one topic. The dashed curve is Bayes, the best that anyone could do. We will train it only to guess the answers.</source>
      <translation>Este transformer tiene pesos aleatorios. Sus prompts traen siete ejemplos, cuyas respuestas suelen compartir tema. La curva discontinua es Bayes, lo mejor que se puede hacer. Solo lo entrenaremos para adivinar las respuestas.</translation>
    </message>
    <message>
      <source>This typical query's class (country) is %1, so its right word is “%2”.</source>
      <translation>La clase (país) de esta consulta típica es %1, así que su palabra es «%2».</translation>
    </message>
    <message>
      <source>This was saved by version %1 of the lab, and this is %2, so sampled numbers may differ.</source>
      <translation>Esto se guardó con la versión %1 del laboratorio, y esta es la %2, así que los números muestreados pueden diferir.</translation>
    </message>
    <message>
      <source>This would remove the weights that another experiment trained in “%1”: %2.</source>
      <translation>Esto borraría los pesos que otro experimento entrenó en «%1»: %2.</translation>
    </message>
    <message>
      <source>This would replace files in “%1” that are your own, have been edited, or belong to another kind of run: %2.</source>
      <translation>Esto reemplazaría archivos de «%1» que son tuyos, se han editado o pertenecen a otro tipo de ejecución: %2.</translation>
    </message>
    <message>
      <source>This would replace “%1”, which is one of its inputs. Write somewhere else.</source>
      <translation>Esto reemplazaría «%1», que es una de sus entradas. Escribe en otro lugar.</translation>
    </message>
    <message>
      <source>Three claims</source>
      <translation>Tres hipótesis</translation>
    </message>
    <message>
      <source>Three predictors, when training ends</source>
      <translation>Tres predictores, tras entrenar</translation>
    </message>
    <message>
      <source>Three times as many</source>
      <translation>El triple que ahora</translation>
    </message>
    <message>
      <source>Tiber</source>
      <translation>Tíber</translation>
    </message>
    <message>
      <source>Times an even share</source>
      <translation>Veces el reparto igual</translation>
    </message>
    <message>
      <source>To continue a new chain, a model must look up what followed the present symbol before. That takes two layers: one notes each symbol's predecessor, and the next searches for it. It learns to do so only if pre-training has too many chains to memorise.</source>
      <translation>Para continuar una cadena nueva, un modelo debe buscar qué siguió antes al símbolo actual. Eso requiere dos capas: una anota el predecesor de cada símbolo, y la siguiente lo busca. Solo lo aprende si el preentrenamiento tiene demasiadas cadenas para memorizarlas.</translation>
    </message>
    <message>
      <source>To fill the blank, the model counts the topics and the classes in its prompt, and answers with the winners.</source>
      <translation>Para llenar el hueco, el modelo cuenta los temas y las clases de su prompt y responde con los ganadores.</translation>
    </message>
    <message>
      <source>To fit its size, %1 is drawn with %2.</source>
      <translation>Para caber en su tamaño, %1 se dibuja así: %2.</translation>
    </message>
    <message>
      <source>To print, name one lesson, and leave out --copy and --json: icl-lab lesson NAME --handout FILE.pdf</source>
      <translation>Para imprimir, nombra una lección y omite --copy y --json: icl-lab lesson NOMBRE --handout ARCHIVO.pdf</translation>
    </message>
    <message>
      <source>Together, word_edits and example_order move the stacked prompt's scores by this Euclidean distance.</source>
      <translation>Juntos, word_edits y example_order mueven las puntuaciones del prompt apilado esta distancia euclídea.</translation>
    </message>
    <message>
      <source>Token</source>
      <translation>Token</translation>
    </message>
    <message>
      <source>Token: a word or a piece of one, as a real model such as GPT-2 reads text.</source>
      <translation>Token: una palabra o un trozo de ella, tal como lee el texto un modelo real como GPT-2.</translation>
    </message>
    <message>
      <source>Tokens in all: %1</source>
      <translation>Tokens en total: %1</translation>
    </message>
    <message>
      <source>Tokens per task</source>
      <translation>Tokens por tarea</translation>
    </message>
    <message>
      <source>Tokyo</source>
      <translation>Tokio</translation>
    </message>
    <message>
      <source>Too few examples to compare.</source>
      <translation>Faltan ejemplos para comparar.</translation>
    </message>
    <message>
      <source>Topic</source>
      <translation>Tema</translation>
    </message>
    <message>
      <source>Topic (%1): %2. Class: %3.</source>
      <translation>Tema (%1): %2. Clase: %3.</translation>
    </message>
    <message>
      <source>Topic accuracy</source>
      <translation>Exactitud del tema</translation>
    </message>
    <message>
      <source>Topic accuracy of Bayes</source>
      <translation>Exactitud de tema de Bayes</translation>
    </message>
    <message>
      <source>Topic accuracy on new concepts</source>
      <translation>Exactitud de tema en conceptos nuevos</translation>
    </message>
    <message>
      <source>Topic accuracy, approximated</source>
      <translation>Exactitud del tema, aproximada</translation>
    </message>
    <message>
      <source>Topic accuracy, with context</source>
      <translation>Exactitud del tema, con contexto</translation>
    </message>
    <message>
      <source>Topic accuracy, without context</source>
      <translation>Exactitud del tema, sin contexto</translation>
    </message>
    <message>
      <source>Topic and class are both 95% right at %1.</source>
      <translation>Tema y clase alcanzan el 95% en %1.</translation>
    </message>
    <message>
      <source>Topic and class are both 95% right from %1 to %2.</source>
      <translation>Tema y clase alcanzan el 95% entre %1 y %2.</translation>
    </message>
    <message>
      <source>Topic and class both right</source>
      <translation>Acierta tema y clase</translation>
    </message>
    <message>
      <source>Topic and class: the two parts of a toy word. The topic is a kind of thing, and the class is a country.</source>
      <translation>Tema y clase: las dos partes de una palabra de juguete. El tema es un tipo de cosa, y la clase, un país.</translation>
    </message>
    <message>
      <source>Topic right</source>
      <translation>Acierta tema</translation>
    </message>
    <message>
      <source>Topic right, in context</source>
      <translation>Acierta tema, en contexto</translation>
    </message>
    <message>
      <source>Topic share, with context</source>
      <translation>Fracción del tema, con contexto</translation>
    </message>
    <message>
      <source>Topic share, without context</source>
      <translation>Fracción del tema, sin contexto</translation>
    </message>
    <message>
      <source>Topic shift</source>
      <translation>Cambio de tema</translation>
    </message>
    <message>
      <source>Topic, in theory</source>
      <translation>Tema, en teoría</translation>
    </message>
    <message>
      <source>Topics</source>
      <translation>Temas</translation>
    </message>
    <message>
      <source>Topics per example</source>
      <translation>Temas por ejemplo</translation>
    </message>
    <message>
      <source>Topics per sequence</source>
      <translation>Temas por secuencia</translation>
    </message>
    <message>
      <source>Topics:</source>
      <translation>Temas:</translation>
    </message>
    <message>
      <source>Train loss</source>
      <translation>Pérdida entr.</translation>
    </message>
    <message>
      <source>Trained</source>
      <translation>Entrenado</translation>
    </message>
    <message>
      <source>Trained on</source>
      <translation>Entrenado con</translation>
    </message>
    <message>
      <source>Trained on %1 bytes, and tested at $N$ = %2 places.</source>
      <translation>Entrenado con %1 bytes y evaluado en $N$ = %2 posiciones.</translation>
    </message>
    <message>
      <source>Training</source>
      <translation>Entrenamiento</translation>
    </message>
    <message>
      <source>Training bytes</source>
      <translation>Bytes de entrenamiento</translation>
    </message>
    <message>
      <source>Training examples</source>
      <translation>Ejemplos de entren.</translation>
    </message>
    <message>
      <source>Training loss</source>
      <translation>Pérdida al entrenar</translation>
    </message>
    <message>
      <source>Training networks</source>
      <translation>Entrenando redes</translation>
    </message>
    <message>
      <source>Training ran away to numbers too large to hold. Lower %1.</source>
      <translation>El entrenamiento divergió a números demasiado grandes. Baja %1.</translation>
    </message>
    <message>
      <source>Training rows</source>
      <translation>Filas de entrenamiento</translation>
    </message>
    <message>
      <source>Training rows of %1 that are also test rows of %2, and so are left out: %3.</source>
      <translation>Filas de entrenamiento de %1 que también son filas de prueba de %2, y por eso se omiten: %3.</translation>
    </message>
    <message>
      <source>Training sequences</source>
      <translation>Secuencias de entren.</translation>
    </message>
    <message>
      <source>Training set and dev set: the data that a model learns from, and fresh data that is kept back to test it. A low loss on the dev set shows that it did more than memorise.</source>
      <translation>Conjuntos de entrenamiento y de validación: los datos de los que aprende un modelo, y datos nuevos que se apartan para evaluarlo. Una pérdida de validación baja muestra que hizo algo más que memorizar.</translation>
    </message>
    <message>
      <source>Training steps</source>
      <translation>Pasos de entren.</translation>
    </message>
    <message>
      <source>Training text</source>
      <translation>Texto de entrenamiento</translation>
    </message>
    <message>
      <source>Training the model</source>
      <translation>Entrenando el modelo</translation>
    </message>
    <message>
      <source>Training the transformer</source>
      <translation>Entrenando el transformer</translation>
    </message>
    <message>
      <source>Training the transformers</source>
      <translation>Entrenando los transformers</translation>
    </message>
    <message>
      <source>Training two encoders</source>
      <translation>Entrenando dos codificadores</translation>
    </message>
    <message>
      <source>Training: changing a model's numbers, its weights, in many small steps so that it guesses better. Adam is the rule that chooses each step.</source>
      <translation>Entrenamiento: cambiar los números de un modelo, sus pesos, en muchos pasos pequeños para que adivine mejor. Adam es la regla que elige cada paso.</translation>
    </message>
    <message>
      <source>Trains a one-layer encoder twice, with attention frozen uniform and with it learned (App. D, Figs 6 and 7).</source>
      <translation>Entrena dos veces un codificador de una capa: con atención uniforme fija y con atención aprendida (ap. D, figs. 6 y 7).</translation>
    </message>
    <message>
      <source>Trains a small transformer from random weights on the paper's prompts, and compares it with Bayes.</source>
      <translation>Entrena un transformer pequeño desde pesos aleatorios con los prompts del artículo, y lo compara con Bayes.</translation>
    </message>
    <message>
      <source>Trains a small transformer on Markov chains, and compares it with three exact predictors.</source>
      <translation>Entrena un transformer pequeño con cadenas de Markov, y lo compara con tres predictores exactos.</translation>
    </message>
    <message>
      <source>Trains a transformer on pools of more and more chains, to find where memorising turns into learning in context.</source>
      <translation>Entrena un transformer con repertorios cada vez mayores, para hallar dónde memorizar pasa a ser aprender en contexto.</translation>
    </message>
    <message>
      <source>Trains the one-layer transformer on masked words, and compares it with the ridge optimum and the paper's closed form.</source>
      <translation>Entrena el transformer de una capa con palabras enmascaradas y lo compara con el óptimo ridge y la forma cerrada del artículo.</translation>
    </message>
    <message>
      <source>Transfer</source>
      <translation>Transferencia</translation>
    </message>
    <message>
      <source>Transformer</source>
      <translation>Transformer</translation>
    </message>
    <message>
      <source>Transformer, on its pool</source>
      <translation>Transformer, en su repertorio</translation>
    </message>
    <message>
      <source>Transformer, on new chains</source>
      <translation>Transformer, en cadenas nuevas</translation>
    </message>
    <message>
      <source>Transformer: a kind of neural network that guesses a word by taking a weighted mix of the words that it reads. The lab's own has one layer, and GPT-2 is a real one, trained on English text.</source>
      <translation>Transformer: un tipo de red neuronal que adivina una palabra con una mezcla ponderada de las palabras que lee. El del laboratorio tiene una capa, y GPT-2 es uno real, entrenado con texto en inglés.</translation>
    </message>
    <message>
      <source>Trials</source>
      <translation>Ensayos</translation>
    </message>
    <message>
      <source>Trials per point: %1.</source>
      <translation>Ensayos por punto: %1.</translation>
    </message>
    <message>
      <source>True difference (KL, nats)</source>
      <translation>Diferencia real (KL, nats)</translation>
    </message>
    <message>
      <source>True, $U$</source>
      <translation>Real, $U$</translation>
    </message>
    <message>
      <source>Try %1, or another template or model.</source>
      <translation>Prueba %1, u otra plantilla u otro modelo.</translation>
    </message>
    <message>
      <source>Try another template or model.</source>
      <translation>Prueba otra plantilla u otro modelo.</translation>
    </message>
    <message>
      <source>Try countries</source>
      <translation>Con países</translation>
    </message>
    <message>
      <source>Try more rows and examples, or a larger model.</source>
      <translation>Prueba con más filas y ejemplos, o con un modelo mayor.</translation>
    </message>
    <message>
      <source>Try their mean on Topic shift</source>
      <translation>Su media en Cambio de tema</translation>
    </message>
    <message>
      <source>Try them on Topic shift</source>
      <translation>Probar en Cambio de tema</translation>
    </message>
    <message>
      <source>Try verbs</source>
      <translation>Con verbos</translation>
    </message>
    <message>
      <source>Two bundled tasks on the same words. They are model-written and model-labelled.</source>
      <translation>Dos tareas incluidas sobre las mismas palabras. Las escribió y etiquetó un modelo.</translation>
    </message>
    <message>
      <source>Two layers find a rule</source>
      <translation>Dos capas hallan una regla</translation>
    </message>
    <message>
      <source>Two runs on the same rows</source>
      <translation>Dos ejecuciones, las mismas filas</translation>
    </message>
    <message>
      <source>Two-hot: a word written as a column of zeros with two ones, one for its topic and one for its class.</source>
      <translation>Two-hot: una palabra escrita como una columna de ceros con dos unos, uno para su tema y otro para su clase.</translation>
    </message>
    <message>
      <source>Type two or more lines, such as: Italy =&gt; Rome =&gt; Italian</source>
      <translation>Escribe dos o más líneas, como: Italy =&gt; Rome =&gt; Italian</translation>
    </message>
    <message>
      <source>Typical word</source>
      <translation>Palabra típica</translation>
    </message>
    <message>
      <source>Under geometric weighting, how many times more attention each example gets than the one before.</source>
      <translation>Con ponderación geométrica, cuántas veces más atención recibe cada ejemplo que el anterior.</translation>
    </message>
    <message>
      <source>Undo my edits</source>
      <translation>Deshacer ediciones</translation>
    </message>
    <message>
      <source>Unexpected error: %1</source>
      <translation>Error inesperado: %1</translation>
    </message>
    <message>
      <source>Unfinished: %1 runs are missing.</source>
      <translation>Incompleto: faltan %1 ejecuciones.</translation>
    </message>
    <message>
      <source>Uniform</source>
      <translation>Uniforme</translation>
    </message>
    <message>
      <source>Uniform against learned attention</source>
      <translation>Atención uniforme y aprendida</translation>
    </message>
    <message>
      <source>Unlike the target</source>
      <translation>Ajenas al objetivo</translation>
    </message>
    <message>
      <source>Unsaved work from an earlier window is waiting under File ▸ Recover unsaved work.</source>
      <translation>Hay trabajo sin guardar de una ventana anterior en Archivo ▸ Recuperar trabajo sin guardar.</translation>
    </message>
    <message>
      <source>Unscaled, 3 of the %1 coordinates hold %2 of the variance.</source>
      <translation>Sin escalar, 3 de las %1 coordenadas tienen el %2 de la varianza.</translation>
    </message>
    <message>
      <source>Up to date</source>
      <translation>Al día</translation>
    </message>
    <message>
      <source>Usage:
  icl-lab [FILE] [key=value…] [--page ID] [--screenshot FILE.png] [--size WxH]
          [--theme light|dark] [--present] [--lesson NAME|FILE [--step N]]
  icl-lab run EXPERIMENT [key=value…] [--out DIR] [--animate KEY] [OPTIONS]
  icl-lab sweep EXPERIMENT [key=value…] --vary key=VALUES… [--seeds N] --out DIR
                [--shard I/N | --slurm N] [--plot FIELD…] [--threshold X [--below]]
                [OPTIONS]
  icl-lab figure FILE --out FILE.pdf|svg|png|csv|tex|gif… [--animate KEY] [OPTIONS]
  icl-lab lesson [NAME|FILE] [--json | --copy FILE.toml]
  icl-lab lesson NAME|FILE [--handout FILE.pdf] [--answer-key FILE.pdf]
                 [--paper a4|letter] [--skip-long] [--overwrite]
  icl-lab list [--json | --parameters | --fields]
  icl-lab describe EXPERIMENT [--json]

The first form opens the window; the others need no display. FILE is a lab file,
or an SVG, PDF or PNG that the lab exported. VALUES is a,b,c or low:high:count
or low:high:count:log. Every form takes --lang en, es or zh_CN.

Options of run and sweep, of which figure takes all but the first four:
  --config FILE      start from a lab file or an exported figure
  --json             print one JSON object
  --format LIST      of svg, pdf, png, csv, tex, gif, frames, npy; svg,csv by default
  --figure ID        write only this figure; it may be repeated
  --threads N        all cores by default; the result is the same
  --overwrite        also replace files that the lab did not write
  --width LENGTH     3.25in by default; also cm, mm and pt
  --height LENGTH    fits the figure by default
  --font-size POINTS 8 by default
  --dpi N            for png; 300 by default
  --no-title, --no-caption, --no-metadata
</source>
      <translation>Uso:
  icl-lab [ARCHIVO] [clave=valor…] [--page ID] [--screenshot ARCHIVO.png]
          [--size ANCHOxALTO] [--theme light|dark] [--present]
          [--lesson NOMBRE|ARCHIVO [--step N]]
  icl-lab run EXPERIMENTO [clave=valor…] [--out DIR] [--animate CLAVE] [OPCIONES]
  icl-lab sweep EXPERIMENTO [clave=valor…] --vary clave=VALORES… [--seeds N]
                --out DIR [--shard I/N | --slurm N] [--plot CAMPO…]
                [--threshold X [--below]] [OPCIONES]
  icl-lab figure ARCHIVO --out ARCHIVO.pdf|svg|png|csv|tex|gif…
                 [--animate CLAVE] [OPCIONES]
  icl-lab lesson [NOMBRE|ARCHIVO] [--json | --copy ARCHIVO.toml]
  icl-lab lesson NOMBRE|ARCHIVO [--handout ARCHIVO.pdf] [--answer-key ARCHIVO.pdf]
                 [--paper a4|letter] [--skip-long] [--overwrite]
  icl-lab list [--json | --parameters | --fields]
  icl-lab describe EXPERIMENTO [--json]

La primera forma abre la ventana; las demás no necesitan pantalla. ARCHIVO es un
archivo de laboratorio, o un SVG, PDF o PNG exportado desde él. VALORES es a,b,c
o mín:máx:cantidad o mín:máx:cantidad:log. Todas admiten --lang en, es o zh_CN.

Opciones de run y sweep, que figure admite salvo las cuatro primeras:
  --config ARCHIVO   parte de un archivo de laboratorio o una figura exportada
  --json             imprime un objeto JSON
  --format LISTA     de svg, pdf, png, csv, tex, gif, frames y npy; o svg,csv
  --figure ID        escribe solo esa figura; puede repetirse
  --threads N        por defecto, todos los núcleos; el resultado es el mismo
  --overwrite        reemplaza también archivos que el laboratorio no escribió
  --width LONGITUD   por defecto, 3.25in; también cm, mm y pt
  --height LONGITUD  por defecto, se ajusta a la figura
  --font-size PUNTOS por defecto, 8
  --dpi N            para png; por defecto, 300
  --no-title, --no-caption, --no-metadata
</translation>
    </message>
    <message>
      <source>Use a rule that pre-training cannot have taught, such as each country with the next country's capital. Compare it with the familiar rule, at the same number of examples. If only the familiar rule works, the examples pick rather than teach.</source>
      <translation>Usa una regla que el preentrenamiento no pudo enseñar, como cada país con la capital del siguiente. Compárala con la regla conocida, con igual número de ejemplos. Si solo funciona la conocida, los ejemplos eligen en vez de enseñar.</translation>
    </message>
    <message>
      <source>Value</source>
      <translation>Valor</translation>
    </message>
    <message>
      <source>Value matrix: the table $W^V$ of votes, which turns what was seen into a score for each answer.</source>
      <translation>Matriz de valores: la tabla de votos $W^V$, que convierte lo visto en una puntuación para cada respuesta.</translation>
    </message>
    <message>
      <source>Variance in three coordinates</source>
      <translation>Varianza en tres coordenadas</translation>
    </message>
    <message>
      <source>Variance is bounded, $σ^2$ (A7)</source>
      <translation>Varianza acotada, $σ^2$ (S7)</translation>
    </message>
    <message>
      <source>Variance kept</source>
      <translation>Varianza conservada</translation>
    </message>
    <message>
      <source>Vary seed or ask for several seeds, not both.</source>
      <translation>Varía seed o pide varias semillas, no ambas cosas.</translation>
    </message>
    <message>
      <source>Varying $n$</source>
      <translation>Variando $n$</translation>
    </message>
    <message>
      <source>Varying $n_1$</source>
      <translation>Variando $n_1$</translation>
    </message>
    <message>
      <source>Varying the bandwidth</source>
      <translation>Variando el ancho de banda</translation>
    </message>
    <message>
      <source>Varying the query's weight</source>
      <translation>Variando el peso de la consulta</translation>
    </message>
    <message>
      <source>Vectors</source>
      <translation>Vectores</translation>
    </message>
    <message>
      <source>Verbs</source>
      <translation>Verbos</translation>
    </message>
    <message>
      <source>Verdict</source>
      <translation>Estado</translation>
    </message>
    <message>
      <source>Version of the lab</source>
      <translation>Versión del laboratorio</translation>
    </message>
    <message>
      <source>Vocabulary</source>
      <translation>Vocabulario</translation>
    </message>
    <message>
      <source>Waiting %1 s to ask %2 again</source>
      <translation>Esperando %1 s para volver a consultar %2</translation>
    </message>
    <message>
      <source>Waiting for you to start it</source>
      <translation>Esperando a que lo inicies</translation>
    </message>
    <message>
      <source>Warm-up steps</source>
      <translation>Pasos de calentamiento</translation>
    </message>
    <message>
      <source>Was that luck? These bars count the predicted topic over 10,000 queries. The right one is dish. With no example it wins [[topic_accuracy_plain%]] of the time: the model is guessing.</source>
      <translation>¿Fue suerte? Estas barras cuentan el tema predicho en 10.000 consultas. El correcto es plato. Sin ejemplos gana el [[topic_accuracy_plain%]] de las veces: el modelo está adivinando.</translation>
    </message>
    <message>
      <source>Wei</source>
      <translation>Wei</translation>
    </message>
    <message>
      <source>Weight</source>
      <translation>Peso</translation>
    </message>
    <message>
      <source>Weight decay</source>
      <translation>Decaim. de pesos</translation>
    </message>
    <message>
      <source>Weight ratio</source>
      <translation>Razón de pesos</translation>
    </message>
    <message>
      <source>Weighting</source>
      <translation>Ponderación</translation>
    </message>
    <message>
      <source>Weights</source>
      <translation>Pesos</translation>
    </message>
    <message>
      <source>What %1 answers</source>
      <translation>Lo que responde %1</translation>
    </message>
    <message>
      <source>What a label is: a class or an option as it is written, the number or letter of an option, or an open answer.</source>
      <translation>Qué es una etiqueta: una clase o una opción tal como está escrita, el número o la letra de una opción, o una respuesta abierta.</translation>
    </message>
    <message>
      <source>What a second run on the same test rows does otherwise, as in calibration=contextual,k=4. The two are compared row by row.</source>
      <translation>Lo que cambia en una segunda ejecución con las mismas filas de prueba, como en calibration=contextual,k=4. Las dos se comparan fila a fila.</translation>
    </message>
    <message>
      <source>What a window of %1 hides</source>
      <translation>Qué oculta una ventana de %1</translation>
    </message>
    <message>
      <source>What all tasks share is left out of the picture.</source>
      <translation>El dibujo omite lo común a todas las tareas.</translation>
    </message>
    <message>
      <source>What context does</source>
      <translation>Qué hace el contexto</translation>
    </message>
    <message>
      <source>What counts is how often each symbol has been seen: the length over the number of symbols.</source>
      <translation>Lo que cuenta es cuántas veces se ha visto cada símbolo: la longitud entre el número de símbolos.</translation>
    </message>
    <message>
      <source>What does fine-tuning on one far task do?</source>
      <translation>¿Qué hace el ajuste fino con una tarea lejana?</translation>
    </message>
    <message>
      <source>What does this experiment say for that assumption, and what against it?</source>
      <translation>¿Qué dice este experimento a favor de ese supuesto, y qué en contra?</translation>
    </message>
    <message>
      <source>What each example adds</source>
      <translation>Lo que aporta cada ejemplo</translation>
    </message>
    <message>
      <source>What each head reads</source>
      <translation>Qué lee cada cabeza</translation>
    </message>
    <message>
      <source>What each kind of prompt reacts to</source>
      <translation>A qué reacciona cada tipo de prompt</translation>
    </message>
    <message>
      <source>What goes wrong if the two get equal attention?</source>
      <translation>¿Qué falla si los dos reciben igual atención?</translation>
    </message>
    <message>
      <source>What happened?</source>
      <translation>¿Qué pasó?</translation>
    </message>
    <message>
      <source>What happens at a weight of 0.95?</source>
      <translation>¿Qué pasa con un peso de 0,95?</translation>
    </message>
    <message>
      <source>What happens if the answer is 3% of the example?</source>
      <translation>¿Qué pasa si la respuesta es el 3% del ejemplo?</translation>
    </message>
    <message>
      <source>What happens to the gap between one like task and one unlike?</source>
      <translation>¿Qué pasa con la diferencia entre una tarea afín y una ajena?</translation>
    </message>
    <message>
      <source>What happens?</source>
      <translation>¿Qué pasa?</translation>
    </message>
    <message>
      <source>What if the first head is silenced?</source>
      <translation>¿Y si se silencia la primera cabeza?</translation>
    </message>
    <message>
      <source>What if the task is more local, so that the past fades faster?</source>
      <translation>¿Y si la tarea es más local y el pasado se desvanece antes?</translation>
    </message>
    <message>
      <source>What if the task were only 30% the target?</source>
      <translation>¿Y si solo el 30% de la tarea siguiera al objetivo?</translation>
    </message>
    <message>
      <source>What is a good way to guess a masked word?</source>
      <translation>¿Cómo conviene adivinar una palabra enmascarada?</translation>
    </message>
    <message>
      <source>What is measured at each length: the model on a text, a small GPT trained on that text from scratch, or the model recalling a fact.</source>
      <translation>Qué se mide en cada longitud: el modelo con un texto, un GPT pequeño entrenado desde cero con ese texto, o el modelo al recordar un dato.</translation>
    </message>
    <message>
      <source>What is wrong with that conclusion?</source>
      <translation>¿Qué falla en esa conclusión?</translation>
    </message>
    <message>
      <source>What it takes to reach %1</source>
      <translation>Lo que hace falta para llegar a %1</translation>
    </message>
    <message>
      <source>What joins the parts of a prompt: single spaces; or one line break inside an example, and three between examples.</source>
      <translation>Qué une las partes de un prompt: espacios simples; o un salto de línea dentro de un ejemplo y tres entre ejemplos.</translation>
    </message>
    <message>
      <source>What pattern will guessing masked words produce?</source>
      <translation>¿Qué patrón surgirá al adivinar palabras enmascaradas?</translation>
    </message>
    <message>
      <source>What pre-training saw decides what context can do. How many different chains does it take to learn the rule?</source>
      <translation>Lo que vio el preentrenamiento decide qué puede el contexto. ¿Cuántas cadenas distintas hacen falta para aprender la regla?</translation>
    </message>
    <message>
      <source>What says which tasks are near the target: their concept tokens, or the order in which you list them, nearest first.</source>
      <translation>Qué decide qué tareas están cerca del objetivo: sus tokens de concepto, o el orden de tu lista, con la más cercana primero.</translation>
    </message>
    <message>
      <source>What stands before all examples of a template. The joiner follows it, unless it ends in white space.</source>
      <translation>Lo que va antes de todos los ejemplos de una plantilla. Le sigue el separador entre ejemplos, salvo que termine en espacio en blanco.</translation>
    </message>
    <message>
      <source>What stands between two examples of a template. A backslash and n is a line break, and with t it is a tab.</source>
      <translation>Lo que va entre dos ejemplos de una plantilla. Una barra inversa con n es un salto de línea, y con t, un tabulador.</translation>
    </message>
    <message>
      <source>What the descent follows</source>
      <translation>Qué guía el descenso</translation>
    </message>
    <message>
      <source>What the heads of %1 read</source>
      <translation>Lo que leen las cabezas de %1</translation>
    </message>
    <message>
      <source>What training learns</source>
      <translation>Qué se aprende al entrenar</translation>
    </message>
    <message>
      <source>What will a single head do?</source>
      <translation>¿Qué hará una sola cabeza?</translation>
    </message>
    <message>
      <source>What will a very small bandwidth show?</source>
      <translation>¿Qué mostrará un ancho de banda muy pequeño?</translation>
    </message>
    <message>
      <source>What will five times as much training do?</source>
      <translation>¿Qué se logrará entrenando cinco veces más?</translation>
    </message>
    <message>
      <source>What will nine poor tasks do?</source>
      <translation>¿Qué harán nueve tareas malas?</translation>
    </message>
    <message>
      <source>What will ten times the pre-training do?</source>
      <translation>¿Qué hará diez veces más preentrenamiento?</translation>
    </message>
    <message>
      <source>What will the model predict for the Indian query?</source>
      <translation>¿Qué predirá el modelo para la consulta de India?</translation>
    </message>
    <message>
      <source>What will the real network do if it may see all 64 bits?</source>
      <translation>¿Cómo le irá a la red real si puede ver los 64 bits?</translation>
    </message>
    <message>
      <source>What would you advise, and why?</source>
      <translation>¿Qué le aconsejarías, y por qué?</translation>
    </message>
    <message>
      <source>What would you check before you believe that?</source>
      <translation>¿Qué comprobarías antes de creerlo?</translation>
    </message>
    <message>
      <source>When it works</source>
      <translation>Cuándo funciona</translation>
    </message>
    <message>
      <source>When pre-training misleads</source>
      <translation>Cuando preentrenar engaña</translation>
    </message>
    <message>
      <source>Where is “%1”?</source>
      <translation>¿Dónde está «%1»?</translation>
    </message>
    <message>
      <source>Where the noise reaches past the largest value tried, it ends there.</source>
      <translation>Donde el ruido pasa del mayor valor probado, acaba en él.</translation>
    </message>
    <message>
      <source>Where will one layer end?</source>
      <translation>¿Dónde acabará una sola capa?</translation>
    </message>
    <message>
      <source>Where will the best length be with 8,000 examples?</source>
      <translation>¿Cómo será la mejor longitud con 8 000 ejemplos?</translation>
    </message>
    <message>
      <source>Whether an answer's score is the sum or the mean of its tokens' log-probabilities. Automatic sums where the rows share their labels, and takes the mean where the options differ by row.</source>
      <translation>Si la puntuación de una respuesta es la suma o la media de las log-probabilidades de sus tokens. En automático se suma si las filas comparten etiquetas, y se toma la media si las opciones cambian por fila.</translation>
    </message>
    <message>
      <source>Whether the rows of your own task may appear on screen and in figures. Some data sets hold slurs, so they start hidden.</source>
      <translation>Si las filas de tu tarea pueden aparecer en pantalla y en las figuras. Algunos conjuntos de datos contienen insultos, así que empiezan ocultas.</translation>
    </message>
    <message>
      <source>Whether the training loss covers only the answers, or every word.</source>
      <translation>Si la pérdida de entrenamiento cubre solo las respuestas o todas las palabras.</translation>
    </message>
    <message>
      <source>Which heads look for the previous copy</source>
      <translation>Qué cabezas buscan la copia anterior</translation>
    </message>
    <message>
      <source>Which of the encoder's two runs predicts: the one with attention frozen uniform, or the one that learns it.</source>
      <translation>Cuál de las dos ejecuciones del codificador predice: la de atención uniforme fija o la que la aprende.</translation>
    </message>
    <message>
      <source>Which of the pair's two tasks the examples before the query show.</source>
      <translation>Cuál de las dos tareas del par muestran los ejemplos anteriores a la consulta.</translation>
    </message>
    <message>
      <source>Which part of the answer can the query alone reveal?</source>
      <translation>¿Qué parte de la respuesta revela la consulta sola?</translation>
    </message>
    <message>
      <source>Which single token do you think gets the most attention?</source>
      <translation>¿Qué token crees que recibe más atención?</translation>
    </message>
    <message>
      <source>Which tasks are Sim and which Diff is within chance.</source>
      <translation>Qué tareas son Sim y cuáles Diff no se distingue del azar.</translation>
    </message>
    <message>
      <source>Which tasks are like the target? For each we learn a few concept tokens: made-up words that best help the model with that task's data. On the left they are drawn as a map. On the right, their distance is set against the true difference (KL). For now, every task is half the target.</source>
      <translation>¿Qué tareas se parecen al objetivo? Para cada una aprendemos unos tokens de concepto: palabras inventadas que ayudan al modelo con sus datos. A la izquierda se ven como un mapa. A la derecha, su distancia se compara con la diferencia real (KL). Por ahora, cada tarea es mitad el objetivo.</translation>
    </message>
    <message>
      <source>Which tasks will end nearest to the target?</source>
      <translation>¿Qué tareas quedarán más cerca del objetivo?</translation>
    </message>
    <message>
      <source>Which training rows are shown: random ones, equally many of each label, or the first ones in the file's order.</source>
      <translation>Qué filas de entrenamiento se muestran: al azar, otras tantas de cada etiqueta, o las primeras en el orden del archivo.</translation>
    </message>
    <message>
      <source>Which value matrix predicts: the one trained by Adam, the best one for the training set, or the paper's formula.</source>
      <translation>Qué matriz de valores predice: la entrenada con Adam, la óptima para el conjunto de entrenamiento o la fórmula del artículo.</translation>
    </message>
    <message>
      <source>Which words does it attend to?</source>
      <translation>¿A qué palabras atiende?</translation>
    </message>
    <message>
      <source>Whole history</source>
      <translation>Historial total</translation>
    </message>
    <message>
      <source>Whole word</source>
      <translation>Palabra entera</translation>
    </message>
    <message>
      <source>Whole word: an answer that has both the topic and the class right.</source>
      <translation>Palabra completa: una respuesta que acierta tanto el tema como la clase.</translation>
    </message>
    <message>
      <source>Whole words and topics, learned attention</source>
      <translation>Palabras y temas, atención aprendida</translation>
    </message>
    <message>
      <source>Whole words and topics, uniform attention</source>
      <translation>Palabras y temas, atención uniforme</translation>
    </message>
    <message>
      <source>Whole words do best from %1 to %2, at up to %3.</source>
      <translation>Las palabras enteras van mejor de %1 a %2, hasta un %3.</translation>
    </message>
    <message>
      <source>Whole words do best near %1, at %3.</source>
      <translation>Las palabras enteras van mejor cerca de %1, con un %3.</translation>
    </message>
    <message>
      <source>Whole words right, and topics</source>
      <translation>Palabras acertadas, y temas</translation>
    </message>
    <message>
      <source>Whole words: %1 right with no example, %2 with one, and %3 with %4.</source>
      <translation>Palabras enteras: %1 sin ejemplos, %2 con uno y %3 con %4.</translation>
    </message>
    <message>
      <source>Whole-word accuracy, with context</source>
      <translation>Exactitud de palabra entera, con contexto</translation>
    </message>
    <message>
      <source>Whole-word accuracy, without context</source>
      <translation>Exactitud de palabra entera, sin contexto</translation>
    </message>
    <message>
      <source>Why examples help</source>
      <translation>Por qué ayudan los ejemplos</translation>
    </message>
    <message>
      <source>Why it did not run</source>
      <translation>Por qué no se ejecutó</translation>
    </message>
    <message>
      <source>Why the weights must rise</source>
      <translation>Por qué deben crecer los pesos</translation>
    </message>
    <message>
      <source>Width</source>
      <translation>Ancho</translation>
    </message>
    <message>
      <source>Width %1</source>
      <translation>Ancho %1</translation>
    </message>
    <message>
      <source>Will a model trained on that corpus follow the example?</source>
      <translation>¿Seguirá el ejemplo un modelo entrenado con ese corpus?</translation>
    </message>
    <message>
      <source>Will the query need more weight or less to keep its class? Say why.</source>
      <translation>¿Necesitará la consulta más peso o menos para conservar su clase? Di por qué.</translation>
    </message>
    <message>
      <source>With $D$ = %1 examples, least squares has no finite expected loss at lengths of %2 or more, so those are left out.</source>
      <translation>Con $D$ = %1 ejemplos, los mínimos cuadrados no tienen pérdida esperada finita en longitudes de %2 o más, así que estas se omiten.</translation>
    </message>
    <message>
      <source>With $k$ = %1</source>
      <translation>Con $k$ = %1</translation>
    </message>
    <message>
      <source>With %1 = %2, %3 must be %4, not %5. Change one of the two.</source>
      <translation>Con %1 = %2, %3 debe ser %4, no %5. Cambia uno de los dos.</translation>
    </message>
    <message>
      <source>With 0.55 for the query, which country will the model name?</source>
      <translation>Con 0,55 para la consulta, ¿qué país dirá el modelo?</translation>
    </message>
    <message>
      <source>With 32 examples it is right [[agreement%]] of the time. The examples must outweigh the misleading data, so the more of it there was, the longer the prompt must be.</source>
      <translation>Con 32 ejemplos acierta el [[agreement%]] de las veces. Los ejemplos deben pesar más que los datos engañosos: cuantos más hubo, más largo debe ser el prompt.</translation>
    </message>
    <message>
      <source>With contexts (n) = %1, weights (a) must be %2 numbers, the last for the query, not %3. Change one of the two.</source>
      <translation>Con contexts (n) = %1, weights (a) debe tener %2 números, el último para la consulta, no %3. Cambia uno de los dos.</translation>
    </message>
    <message>
      <source>With enough pre-training on similar tasks, and enough examples, an ideal learner almost surely finds the right answer.</source>
      <translation>Con bastante preentrenamiento en tareas parecidas y bastantes ejemplos, un aprendiz ideal acierta casi seguro.</translation>
    </message>
    <message>
      <source>With examples</source>
      <translation>Con ejemplos</translation>
    </message>
    <message>
      <source>With far less than the theorem asks, how often is it right?</source>
      <translation>Con mucho menos de lo que pide el teorema, ¿cuánto acierta?</translation>
    </message>
    <message>
      <source>With four examples, what shape will be learned?</source>
      <translation>Con cuatro ejemplos, ¿qué forma se aprenderá?</translation>
    </message>
    <message>
      <source>With k demonstrations, this share of the test rows are answered rightly, as the mean over the draws. An open answer must match an accepted one.</source>
      <translation>Con k demostraciones, se acierta esta fracción de las filas de prueba, como media de los muestreos. Una respuesta abierta debe coincidir con una aceptada.</translation>
    </message>
    <message>
      <source>With label_words, two labels read “%1”. Give each its own word.</source>
      <translation>Con label_words, dos etiquetas se leen «%1». Da a cada una su propia palabra.</translation>
    </message>
    <message>
      <source>With more topics there is more to learn, but wrong answers agree less often by chance.</source>
      <translation>Con más temas hay más que aprender, pero las respuestas erróneas coinciden menos por azar.</translation>
    </message>
    <message>
      <source>With more topics, a guess is right less often.</source>
      <translation>Con más temas, adivinar acierta menos.</translation>
    </message>
    <message>
      <source>With more topics, a guess is right less often. But stray words spread more thinly, so the examples' topic stands out more.</source>
      <translation>Con más temas, adivinar acierta menos. Pero las palabras sueltas se reparten más, y el tema de los ejemplos destaca más.</translation>
    </message>
    <message>
      <source>With no data at all it is %1 right, above chance: the query's own words are evidence too.</source>
      <translation>Sin ningún dato acierta el %1, más que el azar: las palabras de la consulta también son evidencia.</translation>
    </message>
    <message>
      <source>With no data at all it is %1 right, from its prior and the query's own words.</source>
      <translation>Sin ningún dato acierta el %1, por su probabilidad a priori y las palabras de la consulta.</translation>
    </message>
    <message>
      <source>With no data at all it is %1 right: the query's own words are its only evidence.</source>
      <translation>Sin ningún dato acierta el %1: las palabras de la consulta son su única evidencia.</translation>
    </message>
    <message>
      <source>With no example to attend to, %2 of whole words are right.</source>
      <translation>Sin ejemplos a los que atender, acierta el %2 de las palabras enteras.</translation>
    </message>
    <message>
      <source>With no example to attend to, the class is %1 right.</source>
      <translation>Sin ejemplos a los que atender, la clase acierta un %1.</translation>
    </message>
    <message>
      <source>With no example to attend to, the linear prompt has nothing to copy.</source>
      <translation>Sin ejemplos a los que atender, el prompt lineal no tiene nada que copiar.</translation>
    </message>
    <message>
      <source>With no example, a linear prompt has nothing to copy.</source>
      <translation>Sin ejemplos, un prompt lineal no tiene qué copiar.</translation>
    </message>
    <message>
      <source>With no example, nothing says that the topic “%1” is wanted.</source>
      <translation>Sin ejemplos, nada dice que se busca el tema «%1».</translation>
    </message>
    <message>
      <source>With no example, the query has all the attention. Raise $n$.</source>
      <translation>Sin ejemplos, la consulta tiene toda la atención. Sube $n$.</translation>
    </message>
    <message>
      <source>With no fine-tuning the accuracy is [[accuracy.none%]]. One similar task lifts it to [[accuracy.1Sim%]], and one dissimilar task drops it to [[accuracy.1Diff%]]. Fine-tuning tilts the model towards its tasks' own topics, for better or worse.</source>
      <translation>Sin ajuste fino, la exactitud es del [[accuracy.none%]]. Una tarea similar la sube al [[accuracy.1Sim%]], y una distinta la baja al [[accuracy.1Diff%]]. El ajuste fino inclina el modelo hacia los temas de sus tareas, para bien o para mal.</translation>
    </message>
    <message>
      <source>With no more training, its loss goes from %1 after one symbol to %2 after %3.</source>
      <translation>Sin entrenar más, su pérdida va de %1 tras un símbolo a %2 tras %3.</translation>
    </message>
    <message>
      <source>With one example to attend to, the linear prompt copies its answer (underlined), whatever the inputs.</source>
      <translation>Con un solo ejemplo al que atender, el prompt lineal copia su respuesta (subrayada), sean cuales sean las entradas.</translation>
    </message>
    <message>
      <source>With one example, a linear prompt only copies its answer.</source>
      <translation>Con un ejemplo, un prompt lineal solo copia su respuesta.</translation>
    </message>
    <message>
      <source>With the fitted weights the topic is right more often.</source>
      <translation>Con los pesos ajustados, el tema acierta más.</translation>
    </message>
    <message>
      <source>With the learned weights, this share of the queries get the class of their first word.</source>
      <translation>Con los pesos aprendidos, esta fracción de las consultas recibe la clase de su primera palabra.</translation>
    </message>
    <message>
      <source>With the learned weights, this share of the queries get the target topic.</source>
      <translation>Con los pesos aprendidos, esta fracción de las consultas recibe el tema objetivo.</translation>
    </message>
    <message>
      <source>With the other settings as they are, %1 has no effect.</source>
      <translation>Con los demás ajustes como están, %1 no tiene efecto.</translation>
    </message>
    <message>
      <source>With the template and the instruction, the option “%1” leaves no room for an input in the model's window. Shorten them.</source>
      <translation>Con la plantilla y la instrucción, la opción «%1» no deja sitio para una entrada en la ventana del modelo. Acórtalas.</translation>
    </message>
    <message>
      <source>With them</source>
      <translation>Con ellos</translation>
    </message>
    <message>
      <source>With these parameters, the lab does not bear this step out: %1.</source>
      <translation>Con estos parámetros, el laboratorio no confirma este paso: %1.</translation>
    </message>
    <message>
      <source>With these settings there is no figure “%1”.</source>
      <translation>Con estos ajustes no existe la figura «%1».</translation>
    </message>
    <message>
      <source>With these weights an example can outvote the query's class. The more classes there are, the less often the two are the same by luck.</source>
      <translation>Con estos pesos, un ejemplo puede imponer su clase a la de la consulta. Cuantas más clases hay, menos veces coinciden por suerte.</translation>
    </message>
    <message>
      <source>With this much noise, the concept is no likelier an answer than any other topic, so even Bayes does not favour it.</source>
      <translation>Con tanto ruido, el concepto no es una respuesta más probable que otro tema, así que ni Bayes lo prefiere.</translation>
    </message>
    <message>
      <source>With too few examples, the theorem promises nothing.</source>
      <translation>Con tan pocos ejemplos, el teorema no promete nada.</translation>
    </message>
    <message>
      <source>With too little pre-training, the theorem promises nothing.</source>
      <translation>Con tan poco preentrenamiento, el teorema no promete nada.</translation>
    </message>
    <message>
      <source>With your heads silenced it is %1. Silencing as many others gives %2: within the noise.</source>
      <translation>Con tus cabezas silenciadas es %1. Silenciar otras tantas da %2: dentro del ruido.</translation>
    </message>
    <message>
      <source>With your heads silenced it is %1. Silencing as many others gives even %2.</source>
      <translation>Con tus cabezas silenciadas es %1. Silenciar otras tantas da incluso %2.</translation>
    </message>
    <message>
      <source>With your heads silenced it is %1. Silencing as many others gives only %2.</source>
      <translation>Con tus cabezas silenciadas es %1. Silenciar otras tantas da solo %2.</translation>
    </message>
    <message>
      <source>With “%1”, the shards pass %2. Use fewer of them.</source>
      <translation>Con «%1», los fragmentos superan %2. Usa menos.</translation>
    </message>
    <message>
      <source>Within the noise of %1</source>
      <translation>Indistinguible de %1</translation>
    </message>
    <message>
      <source>Within the noise, the lowest loss lies anywhere from $l$ = %1 to %2.</source>
      <translation>Dentro del ruido, la pérdida mínima está entre $l$ = %1 y %2.</translation>
    </message>
    <message>
      <source>Within the noise: a difference so small that chance could have made it. It may still be real, and more trials can tell.</source>
      <translation>Dentro del ruido: una diferencia tan pequeña que podría deberse al azar. Aun así puede ser real, y más ensayos pueden aclararlo.</translation>
    </message>
    <message>
      <source>Without context, this share of the queries get both the topic and the class right.</source>
      <translation>Sin contexto, esta proporción de las consultas acierta el tema y la clase.</translation>
    </message>
    <message>
      <source>Without context, this share of the queries get the class of their first word.</source>
      <translation>Sin contexto, esta fracción de las consultas recibe la clase de su primera palabra.</translation>
    </message>
    <message>
      <source>Without context, this share of the queries get the target topic.</source>
      <translation>Sin contexto, esta fracción de las consultas recibe el tema objetivo.</translation>
    </message>
    <message>
      <source>Without examples</source>
      <translation>Sin ejemplos</translation>
    </message>
    <message>
      <source>Without examples it predicts</source>
      <translation>Sin ejemplos predice</translation>
    </message>
    <message>
      <source>Word predicted</source>
      <translation>Palabra predicha</translation>
    </message>
    <message>
      <source>Word seen: topic, then class</source>
      <translation>Palabra vista: tema y luego clase</translation>
    </message>
    <message>
      <source>Word selected</source>
      <translation>Palabra elegida</translation>
    </message>
    <message>
      <source>Wording and examples</source>
      <translation>Redacción y ejemplos</translation>
    </message>
    <message>
      <source>Words</source>
      <translation>Palabras</translation>
    </message>
    <message>
      <source>Words per class</source>
      <translation>Palabras por clase</translation>
    </message>
    <message>
      <source>Words per example</source>
      <translation>Palabras por ejemplo</translation>
    </message>
    <message>
      <source>World</source>
      <translation>Mundo</translation>
    </message>
    <message>
      <source>Worse than a blind guess</source>
      <translation>Peor que adivinar a ciegas</translation>
    </message>
    <message>
      <source>Worst order</source>
      <translation>Peor orden</translation>
    </message>
    <message>
      <source>Would a model find such weights by itself? Here they were trained to make its scores as exact as possible. With one example the query gets [[query_weight]]. That is class-safe, but past the window: the topic is only [[topic_accuracy%]] right.</source>
      <translation>¿Hallaría un modelo esos pesos por sí solo? Aquí se entrenaron para que sus puntuaciones fueran lo más exactas posible. Con un ejemplo, la consulta recibe [[query_weight]]. Eso asegura la clase, pero se pasa: el tema solo acierta un [[topic_accuracy%]].</translation>
    </message>
    <message>
      <source>Write true or false here, without quotes.</source>
      <translation>Escribe aquí true o false, sin comillas.</translation>
    </message>
    <message>
      <source>Wrong example %1</source>
      <translation>Ejemplo erróneo %1</translation>
    </message>
    <message>
      <source>Wrong examples</source>
      <translation>Ejemplos erróneos</translation>
    </message>
    <message>
      <source>Wrong. The answer is “%1”.</source>
      <translation>Incorrecto. La respuesta es «%1».</translation>
    </message>
    <message>
      <source>Wrote %1 files under “%2”.</source>
      <translation>Se escribieron %1 archivos en «%2».</translation>
    </message>
    <message>
      <source>Yangtze</source>
      <translation>Yangtsé</translation>
    </message>
    <message>
      <source>Yes</source>
      <translation>Sí</translation>
    </message>
    <message>
      <source>Yes, and better</source>
      <translation>Sí, y mejor</translation>
    </message>
    <message>
      <source>Yes, much better</source>
      <translation>Sí, mucho mejor</translation>
    </message>
    <message>
      <source>Yes, with a few dozen examples</source>
      <translation>Sí, con unas decenas de ejemplos</translation>
    </message>
    <message>
      <source>Yes: the prompt has not changed</source>
      <translation>Sí: el prompt no ha cambiado</translation>
    </message>
    <message>
      <source>You predict “%1”.</source>
      <translation>Predices «%1».</translation>
    </message>
    <message>
      <source>You said “%2”, but it is “%1”.</source>
      <translation>Dijiste «%2», pero es «%1».</translation>
    </message>
    <message>
      <source>You were right: “%1”.</source>
      <translation>Acertaste: «%1».</translation>
    </message>
    <message>
      <source>You wrote: “%1”</source>
      <translation>Escribiste: «%1»</translation>
    </message>
    <message>
      <source>Your demonstrations</source>
      <translation>Tus demostraciones</translation>
    </message>
    <message>
      <source>Your file has this many points.</source>
      <translation>Tu archivo tiene este número de puntos.</translation>
    </message>
    <message>
      <source>Your heads silenced</source>
      <translation>Tus cabezas silenciadas</translation>
    </message>
    <message>
      <source>Your later rows repeat the earlier ones. Add a new one to test.</source>
      <translation>Tus últimas filas repiten las primeras. Añade una nueva para probarla.</translation>
    </message>
    <message>
      <source>Your own concepts</source>
      <translation>Tus propios conceptos</translation>
    </message>
    <message>
      <source>Your own concepts, as CSV or TSV: a row for each concept, a column for each topic, and perhaps a column headed prior. The target is a row, counted from 0.</source>
      <translation>Tus propios conceptos, en CSV o TSV: una fila por concepto, una columna por tema y quizá una columna titulada prior. El objetivo es una fila, contada desde 0.</translation>
    </message>
    <message>
      <source>Your own points, one to a row, as TSV, CSV or .npy. The Concepts and Entropy pages then show them.</source>
      <translation>Tus propios puntos, uno por fila, en TSV, CSV o .npy. Las páginas Conceptos y Entropía pasan a mostrarlos.</translation>
    </message>
    <message>
      <source>Your own rows</source>
      <translation>Tus propias filas</translation>
    </message>
    <message>
      <source>Your own vectors</source>
      <translation>Tus vectores</translation>
    </message>
    <message>
      <source>Your task's text</source>
      <translation>Texto de tu tarea</translation>
    </message>
    <message>
      <source>Your vectors</source>
      <translation>Tus vectores</translation>
    </message>
    <message>
      <source>Your vectors (PCA)</source>
      <translation>Tus vectores (PCA)</translation>
    </message>
    <message>
      <source>Your vectors (t-SNE)</source>
      <translation>Tus vectores (t-SNE)</translation>
    </message>
    <message>
      <source>Yuki</source>
      <translation>Yuki</translation>
    </message>
    <message>
      <source>Zero: below the range</source>
      <translation>Cero: bajo el rango</translation>
    </message>
    <message>
      <source>[[agreement%]]. The query was written by the target concept too, so its own words are evidence. Each example adds more of the same, as the curve shows.</source>
      <translation>[[agreement%]]. La consulta también la escribió el concepto objetivo, así que sus palabras son evidencia. Cada ejemplo añade más de lo mismo, como muestra la curva.</translation>
    </message>
    <message>
      <source>[[agreement%]]. The theorem's promise holds in the black corner, but failures (blue) are rare from the dashed line on. It wants near certainty, and asks pre-training and the examples each to be enough alone. Its numbers are sufficient, not necessary.</source>
      <translation>[[agreement%]]. La promesa del teorema vale en la esquina negra, pero los fallos (azul) son raros desde la línea discontinua. Busca casi certeza, y pide que el preentrenamiento y los ejemplos basten cada uno por sí solo. Sus números son suficientes, no necesarios.</translation>
    </message>
    <message>
      <source>[[key_topic_share%]] of the words have their sequence's key topic, and [[class_coherence%]] keep its country. So the model learns one simple habit: count what is around, and answer with more of the same.</source>
      <translation>El [[key_topic_share%]] de las palabras tiene el tema clave de su secuencia, y el [[class_coherence%]] conserva su país. Así, el modelo aprende un hábito simple: contar lo que hay alrededor y responder con más de lo mismo.</translation>
    </message>
    <message>
      <source>[[topic_accuracy_icl%]]. The other topics differ only by chance, while the example's answer adds many words to one topic. A small but steady push beats the noise.</source>
      <translation>El [[topic_accuracy_icl%]]. Los demás temas solo difieren por azar, mientras que la respuesta del ejemplo suma muchas palabras a uno. Un empujón leve pero constante vence al ruido.</translation>
    </message>
    <message>
      <source>[[topic_accuracy_unseen.7%]]. Bayes fails in the same way, since it gives no weight to a concept that it has never met. Examples pick a concept; they do not create one.</source>
      <translation>[[topic_accuracy_unseen.7%]]. Bayes falla igual, porque no da peso a un concepto que nunca ha visto. Los ejemplos eligen un concepto; no lo crean.</translation>
    </message>
    <message>
      <source>[export.figures] names “%1”, and there is no such figure. Name one of: %2.</source>
      <translation>[export.figures] nombra «%1», y esa figura no existe. Indica una de estas: %2.</translation>
    </message>
    <message>
      <source>a balanced selection</source>
      <translation>una selección equilibrada</translation>
    </message>
    <message>
      <source>a file's path</source>
      <translation>la ruta de un archivo</translation>
    </message>
    <message>
      <source>a list of %1 to %2 numbers %3</source>
      <translation>una lista de %1 a %2 números %3</translation>
    </message>
    <message>
      <source>a list of %1 to %2 numbers %3, not all 0</source>
      <translation>una lista de %1 a %2 números %3, no todos 0</translation>
    </message>
    <message>
      <source>a list of %1 to %2 whole numbers %3</source>
      <translation>una lista de %1 a %2 números enteros %3</translation>
    </message>
    <message>
      <source>a list of names and paths</source>
      <translation>una lista de nombres y rutas</translation>
    </message>
    <message>
      <source>a name or a path</source>
      <translation>un nombre o una ruta</translation>
    </message>
    <message>
      <source>a number %1</source>
      <translation>un número %1</translation>
    </message>
    <message>
      <source>a text of up to %1 bytes</source>
      <translation>un texto de hasta %1 bytes</translation>
    </message>
    <message>
      <source>a whole number %1</source>
      <translation>un número entero %1</translation>
    </message>
    <message>
      <source>above %1 and at most %2</source>
      <translation>por encima de %1 y hasta %2</translation>
    </message>
    <message>
      <source>above %1 and below %2</source>
      <translation>por encima de %1 y por debajo de %2</translation>
    </message>
    <message>
      <source>accordion</source>
      <translation>acordeón</translation>
    </message>
    <message>
      <source>ahlan</source>
      <translation>ahlan</translation>
    </message>
    <message>
      <source>an induction head, with a score of %1</source>
      <translation>una cabeza de inducción, con puntuación %1</translation>
    </message>
    <message>
      <source>and %1 more</source>
      <translation>y %1 más</translation>
    </message>
    <message>
      <source>animal</source>
      <translation>animal</translation>
    </message>
    <message>
      <source>another program has it open. Close it there, or choose another name.</source>
      <translation>otro programa lo tiene abierto. Ciérralo allí o elige otro nombre.</translation>
    </message>
    <message>
      <source>are masked, $p_m$</source>
      <translation>llevan máscara, $p_m$</translation>
    </message>
    <message>
      <source>axolotl</source>
      <translation>ajolote</translation>
    </message>
    <message>
      <source>açaí</source>
      <translation>açaí</translation>
    </message>
    <message>
      <source>beret</source>
      <translation>boina</translation>
    </message>
    <message>
      <source>by row</source>
      <translation>por fila</translation>
    </message>
    <message>
      <source>camel</source>
      <translation>camello</translation>
    </message>
    <message>
      <source>capitals</source>
      <translation>capitales</translation>
    </message>
    <message>
      <source>ciao</source>
      <translation>ciao</translation>
    </message>
    <message>
      <source>cider</source>
      <translation>sidra</translation>
    </message>
    <message>
      <source>city</source>
      <translation>ciudad</translation>
    </message>
    <message>
      <source>class safe above %1</source>
      <translation>umbral de clase: %1</translation>
    </message>
    <message>
      <source>clothes</source>
      <translation>ropa</translation>
    </message>
    <message>
      <source>concept %1</source>
      <translation>concepto %1</translation>
    </message>
    <message>
      <source>contextual calibration</source>
      <translation>la calibración contextual</translation>
    </message>
    <message>
      <source>continents</source>
      <translation>continentes</translation>
    </message>
    <message>
      <source>countries</source>
      <translation>países</translation>
    </message>
    <message>
      <source>crane</source>
      <translation>grulla</translation>
    </message>
    <message>
      <source>crêpe</source>
      <translation>crepe</translation>
    </message>
    <message>
      <source>curry</source>
      <translation>curri</translation>
    </message>
    <message>
      <source>datasets names %1 tasks, and the limit is %2. List fewer.</source>
      <translation>datasets indica %1 tareas, y el límite es %2. Indica menos.</translation>
    </message>
    <message>
      <source>datasets names no task besides the target. Add at least one.</source>
      <translation>datasets no indica ninguna tarea aparte del objetivo. Añade al menos una.</translation>
    </message>
    <message>
      <source>dirndl</source>
      <translation>dirndl</translation>
    </message>
    <message>
      <source>dish</source>
      <translation>plato</translation>
    </message>
    <message>
      <source>dolphin</source>
      <translation>delfín</translation>
    </message>
    <message>
      <source>drag the query's bar to %1</source>
      <translation>arrastra la barra de la consulta a %1</translation>
    </message>
    <message>
      <source>drink</source>
      <translation>bebida</translation>
    </message>
    <message>
      <source>entropy</source>
      <translation>entropía</translation>
    </message>
    <message>
      <source>espresso</source>
      <translation>expreso</translation>
    </message>
    <message>
      <source>fails</source>
      <translation>falla</translation>
    </message>
    <message>
      <source>falafel</source>
      <translation>falafel</translation>
    </message>
    <message>
      <source>fastText lines</source>
      <translation>Líneas de fastText</translation>
    </message>
    <message>
      <source>finds what followed before</source>
      <translation>halla qué siguió antes</translation>
    </message>
    <message>
      <source>finite</source>
      <translation>finita</translation>
    </message>
    <message>
      <source>first answers</source>
      <translation>respuestas 1</translation>
    </message>
    <message>
      <source>from %1 to %2</source>
      <translation>entre %1 y %2</translation>
    </message>
    <message>
      <source>gong</source>
      <translation>gong</translation>
    </message>
    <message>
      <source>greeting</source>
      <translation>saludo</translation>
    </message>
    <message>
      <source>guaraná</source>
      <translation>guaraná</translation>
    </message>
    <message>
      <source>gyros</source>
      <translation>gyros</translation>
    </message>
    <message>
      <source>hallo</source>
      <translation>hallo</translation>
    </message>
    <message>
      <source>have no subscript</source>
      <translation>no llevan subíndice</translation>
    </message>
    <message>
      <source>have the key topic</source>
      <translation>tienen el tema clave</translation>
    </message>
    <message>
      <source>hibiscus</source>
      <translation>hibisco</translation>
    </message>
    <message>
      <source>hola</source>
      <translation>hola</translation>
    </message>
    <message>
      <source>holds</source>
      <translation>cumple</translation>
    </message>
    <message>
      <source>it is a folder or a device. Name a file.</source>
      <translation>es una carpeta o un dispositivo. Indica un archivo.</translation>
    </message>
    <message>
      <source>it or its folder is read-only. Choose another place.</source>
      <translation>el archivo o su carpeta es de solo lectura. Elige otro lugar.</translation>
    </message>
    <message>
      <source>its folder does not exist. Create it, or choose another place.</source>
      <translation>su carpeta no existe. Créala o elige otro lugar.</translation>
    </message>
    <message>
      <source>its induction score is %1</source>
      <translation>su puntuación de inducción es %1</translation>
    </message>
    <message>
      <source>kaftan</source>
      <translation>caftán</translation>
    </message>
    <message>
      <source>keep the first class, $Q$</source>
      <translation>siguen la 1.ª clase, $Q$</translation>
    </message>
    <message>
      <source>kimono</source>
      <translation>kimono</translation>
    </message>
    <message>
      <source>label_column names “%1”, and there is no such column. %2</source>
      <translation>label_column indica «%1», y esa columna no existe. %2</translation>
    </message>
    <message>
      <source>label_words names “%1”, which is not a label of the task. %2</source>
      <translation>label_words nombra «%1», que no es una etiqueta de la tarea. %2</translation>
    </message>
    <message>
      <source>lager</source>
      <translation>lager</translation>
    </message>
    <message>
      <source>languages</source>
      <translation>idiomas</translation>
    </message>
    <message>
      <source>lassi</source>
      <translation>lassi</translation>
    </message>
    <message>
      <source>list takes no name. For one experiment, write “icl-lab describe %1”.</source>
      <translation>list no admite un nombre. Para un solo experimento, escribe «icl-lab describe %1».</translation>
    </message>
    <message>
      <source>loss</source>
      <translation>pérdida</translation>
    </message>
    <message>
      <source>lyre</source>
      <translation>lira</translation>
    </message>
    <message>
      <source>marimba</source>
      <translation>marimba</translation>
    </message>
    <message>
      <source>mask</source>
      <translation>máscara</translation>
    </message>
    <message>
      <source>matcha</source>
      <translation>matcha</translation>
    </message>
    <message>
      <source>method=channel scores the text after the label. Put %1 first in the template, or set method=direct.</source>
      <translation>method=channel puntúa el texto después de la etiqueta. Pon %1 al principio de la plantilla, o pon method=direct.</translation>
    </message>
    <message>
      <source>music</source>
      <translation>música</translation>
    </message>
    <message>
      <source>namaste</source>
      <translation>namasté</translation>
    </message>
    <message>
      <source>name</source>
      <translation>nombre</translation>
    </message>
    <message>
      <source>nationalities</source>
      <translation>nacionalidades</translation>
    </message>
    <message>
      <source>nihao</source>
      <translation>nihao</translation>
    </message>
    <message>
      <source>no</source>
      <translation>no</translation>
    </message>
    <message>
      <source>no caption</source>
      <translation>sin pie</translation>
    </message>
    <message>
      <source>no clear role</source>
      <translation>sin papel claro</translation>
    </message>
    <message>
      <source>no demonstrations</source>
      <translation>ninguna demostración</translation>
    </message>
    <message>
      <source>no title</source>
      <translation>sin título</translation>
    </message>
    <message>
      <source>none</source>
      <translation>ninguno</translation>
    </message>
    <message>
      <source>of at least %1</source>
      <translation>a partir de %1</translation>
    </message>
    <message>
      <source>ohayo</source>
      <translation>ohayo</translation>
    </message>
    <message>
      <source>olá</source>
      <translation>olá</translation>
    </message>
    <message>
      <source>one of %1</source>
      <translation>uno de estos valores: %1</translation>
    </message>
    <message>
      <source>only %1 demonstrations used</source>
      <translation>solo %1 demostraciones usadas</translation>
    </message>
    <message>
      <source>oolong</source>
      <translation>oolong</translation>
    </message>
    <message>
      <source>open answers</source>
      <translation>respuestas abiertas</translation>
    </message>
    <message>
      <source>other label words</source>
      <translation>otras palabras de etiqueta</translation>
    </message>
    <message>
      <source>oud</source>
      <translation>laúd</translation>
    </message>
    <message>
      <source>out of reach</source>
      <translation>inalcanzable</translation>
    </message>
    <message>
      <source>ouzo</source>
      <translation>ouzo</translation>
    </message>
    <message>
      <source>panda</source>
      <translation>panda</translation>
    </message>
    <message>
      <source>past tenses</source>
      <translation>pasados</translation>
    </message>
    <message>
      <source>peak</source>
      <translation>monte</translation>
    </message>
    <message>
      <source>pizza</source>
      <translation>pizza</translation>
    </message>
    <message>
      <source>pretzel</source>
      <translation>pretzel</translation>
    </message>
    <message>
      <source>professions</source>
      <translation>profesiones</translation>
    </message>
    <message>
      <source>qipao</source>
      <translation>qipao</translation>
    </message>
    <message>
      <source>query</source>
      <translation>consulta</translation>
    </message>
    <message>
      <source>reads examples and query</source>
      <translation>lee ejemplos y consulta</translation>
    </message>
    <message>
      <source>reads itself</source>
      <translation>se lee a sí misma</translation>
    </message>
    <message>
      <source>reads the examples' answers</source>
      <translation>lee las respuestas</translation>
    </message>
    <message>
      <source>reads the previous symbol</source>
      <translation>lee el símbolo anterior</translation>
    </message>
    <message>
      <source>reads the query</source>
      <translation>lee la consulta</translation>
    </message>
    <message>
      <source>restore the prompt</source>
      <translation>restauración del prompt</translation>
    </message>
    <message>
      <source>reversed</source>
      <translation>se invierte</translation>
    </message>
    <message>
      <source>right</source>
      <translation>bien</translation>
    </message>
    <message>
      <source>river</source>
      <translation>río</translation>
    </message>
    <message>
      <source>rooster</source>
      <translation>gallo</translation>
    </message>
    <message>
      <source>s.e.</source>
      <translation>e.e.</translation>
    </message>
    <message>
      <source>salut</source>
      <translation>salut</translation>
    </message>
    <message>
      <source>samba</source>
      <translation>samba</translation>
    </message>
    <message>
      <source>sandals</source>
      <translation>sandalias</translation>
    </message>
    <message>
      <source>sari</source>
      <translation>sari</translation>
    </message>
    <message>
      <source>second answers</source>
      <translation>respuestas 2</translation>
    </message>
    <message>
      <source>set “%1” to %2</source>
      <translation>pon «%1» en %2</translation>
    </message>
    <message>
      <source>silenced</source>
      <translation>silenciada</translation>
    </message>
    <message>
      <source>sitar</source>
      <translation>sitar</translation>
    </message>
    <message>
      <source>sombrero</source>
      <translation>sombrero</translation>
    </message>
    <message>
      <source>start</source>
      <translation>inicio</translation>
    </message>
    <message>
      <source>stork</source>
      <translation>cigüeña</translation>
    </message>
    <message>
      <source>sushi</source>
      <translation>sushi</translation>
    </message>
    <message>
      <source>t-SNE</source>
      <translation>t-SNE</translation>
    </message>
    <message>
      <source>t-SNE 1</source>
      <translation>t-SNE 1</translation>
    </message>
    <message>
      <source>t-SNE 2</source>
      <translation>t-SNE 2</translation>
    </message>
    <message>
      <source>t-SNE and PCA: ways to draw points of many dimensions on a plane. t-SNE keeps neighbours together, and PCA keeps the largest spread.</source>
      <translation>t-SNE y PCA: formas de dibujar en un plano puntos de muchas dimensiones. t-SNE mantiene juntos a los vecinos, y PCA conserva la mayor dispersión.</translation>
    </message>
    <message>
      <source>t-SNE is pulling neighbours together: iteration %1 of %2.</source>
      <translation>t-SNE está acercando a los vecinos: iteración %1 de %2.</translation>
    </message>
    <message>
      <source>t-SNE places the points so that each keeps up to about %1 near neighbours.</source>
      <translation>t-SNE coloca los puntos para que cada uno conserve hasta unos %1 vecinos cercanos.</translation>
    </message>
    <message>
      <source>taco</source>
      <translation>taco</translation>
    </message>
    <message>
      <source>taiko</source>
      <translation>taiko</translation>
    </message>
    <message>
      <source>tequila</source>
      <translation>tequila</translation>
    </message>
    <message>
      <source>the same settings</source>
      <translation>los mismos ajustes</translation>
    </message>
    <message>
      <source>there is no space left. Free some, or choose another disk.</source>
      <translation>no queda espacio. Libera algo o elige otro disco.</translation>
    </message>
    <message>
      <source>there is no such file. Check the path.</source>
      <translation>el archivo no existe. Revisa la ruta.</translation>
    </message>
    <message>
      <source>this page</source>
      <translation>esta página</translation>
    </message>
    <message>
      <source>tiger</source>
      <translation>tigre</translation>
    </message>
    <message>
      <source>to</source>
      <translation>a</translation>
    </message>
    <message>
      <source>toga</source>
      <translation>toga</translation>
    </message>
    <message>
      <source>toucan</source>
      <translation>tucán</translation>
    </message>
    <message>
      <source>tunic</source>
      <translation>túnica</translation>
    </message>
    <message>
      <source>two line breaks, or one in the bundled pairs</source>
      <translation>dos saltos de línea, o uno en los pares incluidos</translation>
    </message>
    <message>
      <source>unclear</source>
      <translation>incierto</translation>
    </message>
    <message>
      <source>versus cannot change %1. Name another model with versus_model, or change some of these: %2.</source>
      <translation>versus no puede cambiar %1. Nombra otro modelo con versus_model, o cambia algunos de estos: %2.</translation>
    </message>
    <message>
      <source>violin</source>
      <translation>violín</translation>
    </message>
    <message>
      <source>wolf</source>
      <translation>lobo</translation>
    </message>
    <message>
      <source>wonton</source>
      <translation>wantán</translation>
    </message>
    <message>
      <source>word_edits cannot hold “%1”. Write q.3=t5c2 to give the query's third word topic 5 and class 2, or 1.3=t5c2 for example 1.</source>
      <translation>word_edits no admite «%1». Escribe q.3=t5c2 para dar el tema 5 y la clase 2 a la tercera palabra de la consulta, o 1.3=t5c2 para el ejemplo 1.</translation>
    </message>
    <message>
      <source>wrong</source>
      <translation>mal</translation>
    </message>
    <message>
      <source>yassou</source>
      <translation>yassou</translation>
    </message>
    <message>
      <source>yes</source>
      <translation>sí</translation>
    </message>
    <message>
      <source>zither</source>
      <translation>cítara</translation>
    </message>
    <message>
      <source>± 95%</source>
      <translation>± 95%</translation>
    </message>
    <message>
      <source>± error</source>
      <translation>± error</translation>
    </message>
    <message>
      <source>“%1”</source>
      <translation>«%1»</translation>
    </message>
    <message>
      <source>“%1” (%2) does not fit %3 by %4 inches in %5 pt type. Make it larger, or the type smaller.</source>
      <translation>«%1» (%2) no cabe en %3 por %4 pulgadas con letra de %5 pt. Agrándala, o reduce la letra.</translation>
    </message>
    <message>
      <source>“%1” already holds an export: %2. Replace its files?</source>
      <translation>«%1» ya contiene una exportación: %2. ¿Reemplazar sus archivos?</translation>
    </message>
    <message>
      <source>“%1” and “%2” are two groups. If they are one, spell them alike.</source>
      <translation>«%1» y «%2» son dos grupos. Si son uno solo, escríbelos igual.</translation>
    </message>
    <message>
      <source>“%1” and “%2” give different shapes for “%3”. Remove one.</source>
      <translation>«%1» y «%2» dan formas distintas para «%3». Elimina uno.</translation>
    </message>
    <message>
      <source>“%1” and “%4” are level, with %2 each.</source>
      <translation>«%1» y «%4» empatan, con el %2 cada una.</translation>
    </message>
    <message>
      <source>“%1” as the model gets it</source>
      <translation>«%1», como la recibe el modelo</translation>
    </message>
    <message>
      <source>“%1” can show only one run. Give each run a panel of its own.</source>
      <translation>«%1» solo puede mostrar una ejecución. Da a cada una su propio panel.</translation>
    </message>
    <message>
      <source>“%1” cannot be opened in a browser, which takes files of up to %2 and no folders. Use the desktop version.</source>
      <translation>«%1» no se puede abrir en un navegador, que admite archivos de hasta %2 y ninguna carpeta. Usa la versión de escritorio.</translation>
    </message>
    <message>
      <source>“%1” carries no parameters. Open a figure as the lab exported it: other programs may drop them.</source>
      <translation>«%1» no contiene parámetros. Abre la figura tal como la exportó el laboratorio: otros programas pueden quitarlos.</translation>
    </message>
    <message>
      <source>“%1” changed while it was in use, so the lab has stopped and kept nothing that it made since. Run it again.</source>
      <translation>«%1» cambió mientras estaba en uso, así que el laboratorio se ha detenido y no ha guardado nada de lo hecho desde entonces. Vuelve a ejecutarlo.</translation>
    </message>
    <message>
      <source>“%1” does not fit on the paper. Leave it out of the step's figures.</source>
      <translation>«%1» no cabe en el papel. Quítala de las figuras del paso.</translation>
    </message>
    <message>
      <source>“%1” does not give a label its word. Write label_words as in positive:great,negative:terrible.</source>
      <translation>«%1» no da a una etiqueta su palabra. Escribe label_words como en positive:great,negative:terrible.</translation>
    </message>
    <message>
      <source>“%1” does not hold plain real numbers. Before saving, convert vectors with .astype('float32'), and labels with .astype(str).</source>
      <translation>«%1» no contiene números reales simples. Antes de guardar, convierte los vectores con .astype('float32') y las etiquetas con .astype(str).</translation>
    </message>
    <message>
      <source>“%1” exists. Choose another name, or add --overwrite.</source>
      <translation>«%1» ya existe. Elige otro nombre, o añade --overwrite.</translation>
    </message>
    <message>
      <source>“%1” exists. Choose another name, so that no edits are lost.</source>
      <translation>«%1» ya existe. Elige otro nombre para no perder cambios.</translation>
    </message>
    <message>
      <source>“%1” exists. Replace it?</source>
      <translation>«%1» ya existe. ¿Reemplazarlo?</translation>
    </message>
    <message>
      <source>“%1” has %2 bytes, but “%3” gives it %4 points of %5 dimensions, which take %6 bytes as 32-bit floats. Mend tensorShape, or save it again as float32.</source>
      <translation>«%1» tiene %2 bytes, pero «%3» le asigna %4 puntos de %5 dimensiones, que ocupan %6 bytes como flotantes de 32 bits. Corrige tensorShape, o guárdalo de nuevo como float32.</translation>
    </message>
    <message>
      <source>“%1” has %2 labels for %3 vectors. Give one line per vector, with at most one header line.</source>
      <translation>«%1» tiene %2 etiquetas para %3 vectores. Pon una línea por vector, y como máximo una de encabezado.</translation>
    </message>
    <message>
      <source>“%1” has %2 rows, but “%3” has %4 labels. Give each row one line in both.</source>
      <translation>«%1» tiene %2 filas, pero «%3» tiene %4 etiquetas. Da a cada fila una línea en ambos.</translation>
    </message>
    <message>
      <source>“%1” has a byte on line %2 that is not in the encoding %3. %4</source>
      <translation>«%1» tiene en la línea %2 un byte que no pertenece a la codificación %3. %4</translation>
    </message>
    <message>
      <source>“%1” has a zero byte on line %2, so it is not text in %3. %4</source>
      <translation>«%1» tiene un byte cero en la línea %2, así que no es texto en %3. %4</translation>
    </message>
    <message>
      <source>“%1” has changed on disk since this window read it. Replacing it loses those changes.</source>
      <translation>«%1» ha cambiado en el disco desde que esta ventana lo leyó. Si lo reemplazas, se pierden esos cambios.</translation>
    </message>
    <message>
      <source>“%1” has changed since it was downloaded. Delete it, and the lab downloads it again.</source>
      <translation>«%1» ha cambiado desde que se descargó. Bórralo, y el laboratorio lo descargará de nuevo.</translation>
    </message>
    <message>
      <source>“%1” has changed since this was saved, so the result may differ.</source>
      <translation>«%1» ha cambiado desde que se guardó esto, así que el resultado puede diferir.</translation>
    </message>
    <message>
      <source>“%1” has comments. Replacing it loses them.</source>
      <translation>«%1» tiene comentarios. Si lo reemplazas, se pierden.</translation>
    </message>
    <message>
      <source>“%1” has format %2, and this version of the lab reads up to format %3. Update the lab to open it.</source>
      <translation>«%1» tiene el formato %2, y esta versión del laboratorio lee hasta el formato %3. Actualízalo para abrir el archivo.</translation>
    </message>
    <message>
      <source>“%1” has its weights only as a pickle, which can run code, so the lab never reads it. Save the model as safetensors.</source>
      <translation>«%1» solo tiene sus pesos como pickle, que puede ejecutar código, así que el laboratorio nunca lo lee. Guarda el modelo como safetensors.</translation>
    </message>
    <message>
      <source>“%1” has more than %2 columns of labels. Is it the file of vectors?</source>
      <translation>«%1» tiene más de %2 columnas de etiquetas. ¿Es el archivo de vectores?</translation>
    </message>
    <message>
      <source>“%1” has no [[figure.panel]]. For the figures of one run, use “icl-lab run --config FILE --out DIR”.</source>
      <translation>«%1» no tiene ningún [[figure.panel]]. Para las figuras de una ejecución, usa «icl-lab run --config ARCHIVO --out DIR».</translation>
    </message>
    <message>
      <source>“%1” has no examples. Give each a row, with its text and its label.</source>
      <translation>«%1» no tiene ejemplos. Pon cada uno en una fila, con su texto y su etiqueta.</translation>
    </message>
    <message>
      <source>“%1” has no field “%2”. Its fields are: %3.</source>
      <translation>«%1» no tiene el campo «%2». Sus campos son: %3.</translation>
    </message>
    <message>
      <source>“%1” has no header, so it is not clear what its %2 columns hold. Give their numbers in text_fields, label_field and any option_fields.</source>
      <translation>«%1» no tiene encabezado, así que no está claro qué contienen sus %2 columnas. Da sus números en text_fields, label_field y, si hay opciones, option_fields.</translation>
    </message>
    <message>
      <source>“%1” has no tokenizer. Put the model's tokenizer.json there, or a GPT2Tokenizer's vocab.json and merges.txt.</source>
      <translation>«%1» no tiene tokenizador. Pon ahí el tokenizer.json del modelo, o el vocab.json y el merges.txt de un GPT2Tokenizer.</translation>
    </message>
    <message>
      <source>“%1” has no values. Write key=a,b,c or key=low:high:count.</source>
      <translation>«%1» no tiene valores. Escribe clave=a,b,c o clave=mín:máx:cantidad.</translation>
    </message>
    <message>
      <source>“%1” has no weights. Put the model's model.safetensors there.</source>
      <translation>«%1» no tiene pesos. Pon ahí el model.safetensors del modelo.</translation>
    </message>
    <message>
      <source>“%1” has one line more than there are vectors, so its first line is read as a header.</source>
      <translation>«%1» tiene una línea más que el número de vectores, así que la primera se lee como encabezado.</translation>
    </message>
    <message>
      <source>“%1” has one line per vector, so its first line is read as a label. If it is a header, a label is missing.</source>
      <translation>«%1» tiene una línea por vector, así que la primera se lee como etiqueta. Si es un encabezado, falta una etiqueta.</translation>
    </message>
    <message>
      <source>“%1” has shape %2. Reshape it to (points, dimensions).</source>
      <translation>«%1» tiene forma %2. Dale la forma (puntos, dimensiones).</translation>
    </message>
    <message>
      <source>“%1” has two columns headed prior. Keep one.</source>
      <translation>«%1» tiene dos columnas tituladas prior. Deja una.</translation>
    </message>
    <message>
      <source>“%1” hides its labels, so it is not tested.</source>
      <translation>«%1» oculta sus etiquetas, así que no se usa para probar.</translation>
    </message>
    <message>
      <source>“%1” holds a different sweep: it differs in %2. Choose another folder, or delete that one.</source>
      <translation>«%1» contiene otro barrido: difiere en %2. Elige otra carpeta o elimina esa.</translation>
    </message>
    <message>
      <source>“%1” holds no coordinates. It needs a point with at least one number.</source>
      <translation>«%1» no contiene coordenadas. Necesita un punto con al menos un número.</translation>
    </message>
    <message>
      <source>“%1” holds no rows of numbers. Give each concept a row, with a number for each topic.</source>
      <translation>«%1» no tiene filas de números. Da a cada concepto una fila, con un número por tema.</translation>
    </message>
    <message>
      <source>“%1” holds no rows of numbers. Put one point on each row, with tabs, commas or semicolons between its numbers.</source>
      <translation>«%1» no contiene filas de números. Pon un punto por fila, con sus números separados por tabulaciones, comas o punto y coma.</translation>
    </message>
    <message>
      <source>“%1” holds numbers of the type %2. Save the model as F32, F16 or BF16.</source>
      <translation>«%1» contiene números de tipo %2. Guarda el modelo como F32, F16 o BF16.</translation>
    </message>
    <message>
      <source>“%1” holds results but no sweep.toml to say of what. Choose another folder, or delete that one.</source>
      <translation>«%1» contiene resultados, pero no un sweep.toml que diga de qué. Elige otra carpeta o elimina esa.</translation>
    </message>
    <message>
      <source>“%1” is %2, and the limit for such a file is %3.</source>
      <translation>«%1» ocupa %2, y el límite para un archivo así es %3.</translation>
    </message>
    <message>
      <source>“%1” is JSON. If it is the Embedding Projector's, name the file of its tensorPath. Else save the vectors as .npy or CSV.</source>
      <translation>«%1» es JSON. Si es del Embedding Projector, indica el archivo de su tensorPath. Si no, guarda los vectores como .npy o CSV.</translation>
    </message>
    <message>
      <source>“%1” is a Git LFS pointer, not the weights. Run “git lfs pull” in its folder, or give the model's name and the lab downloads it.</source>
      <translation>«%1» es un puntero de Git LFS, no los pesos. Ejecuta «git lfs pull» en su carpeta, o indica el nombre del modelo y el laboratorio lo descargará.</translation>
    </message>
    <message>
      <source>“%1” is a PyTorch pickle, which can run code, so the lab never reads it. Save the model as safetensors.</source>
      <translation>«%1» es un pickle de PyTorch, que puede ejecutar código, así que el laboratorio nunca lo lee. Guarda el modelo como safetensors.</translation>
    </message>
    <message>
      <source>“%1” is a cut-off or damaged .npy file. Save or copy it again.</source>
      <translation>«%1» es un archivo .npy truncado o dañado. Vuelve a guardarlo o copiarlo.</translation>
    </message>
    <message>
      <source>“%1” is a file, and a model is a folder. Give the folder, with its weights named model.safetensors.</source>
      <translation>«%1» es un archivo, y un modelo es una carpeta. Indique la carpeta, con sus pesos llamados model.safetensors.</translation>
    </message>
    <message>
      <source>“%1” is a file. Name a folder to write into.</source>
      <translation>«%1» es un archivo. Indica una carpeta donde escribir.</translation>
    </message>
    <message>
      <source>“%1” is a fraction, so these are scores, not labels. Turn them into classes, or name another field with label_field. If each value is a class, set label_form=text.</source>
      <translation>«%1» es una fracción, así que son puntuaciones, no etiquetas. Conviértelas en clases, o indica otro campo con label_field. Si cada valor es una clase, usa label_form=text.</translation>
    </message>
    <message>
      <source>“%1” is a lesson. Replacing it loses its steps.</source>
      <translation>«%1» es una lección. Si la reemplazas, se pierden sus pasos.</translation>
    </message>
    <message>
      <source>“%1” is corrupt, or is not a safetensors file. Delete it, and copy or download it again.</source>
      <translation>«%1» está dañado o no es un archivo safetensors. Bórralo y cópialo o descárgalo de nuevo.</translation>
    </message>
    <message>
      <source>“%1” is cut off, or is not the JSON that it should be. Copy or download it again.</source>
      <translation>«%1» está truncado o no es el JSON esperado. Cópialo o descárgalo de nuevo.</translation>
    </message>
    <message>
      <source>“%1” is cut off: it has %2 of its %3 bytes. Delete it, and copy or download it again.</source>
      <translation>«%1» está truncado: tiene %2 de sus %3 bytes. Bórralo y cópialo o descárgalo de nuevo.</translation>
    </message>
    <message>
      <source>“%1” is no longer on disk. Save it again?</source>
      <translation>«%1» ya no está en el disco. ¿Guardarlo de nuevo?</translation>
    </message>
    <message>
      <source>“%1” is not a claim. Compare two things with &lt;, &lt;=, &gt;, &gt;=, == or !=, as in loss_dev &lt; 0.9.</source>
      <translation>«%1» no es una afirmación. Compara dos cosas con &lt;, &lt;=, &gt;, &gt;=, == o !=, como en loss_dev &lt; 0.9.</translation>
    </message>
    <message>
      <source>“%1” is not a head. Write its layer and its place there, both from 0, as in %2=0.1,1.0.</source>
      <translation>«%1» no es una cabeza. Escribe su capa y su lugar en ella, ambos desde 0, como en %2=0.1,1.0.</translation>
    </message>
    <message>
      <source>“%1” is not a lab file that this version can read. Replacing it loses what it holds.</source>
      <translation>«%1» no es un archivo de laboratorio que esta versión pueda leer. Si lo reemplazas, se pierde su contenido.</translation>
    </message>
    <message>
      <source>“%1” is not a lab file: it is longer than %2, or nests too deeply.</source>
      <translation>«%1» no es un archivo de laboratorio: ocupa más de %2 o tiene demasiados niveles anidados.</translation>
    </message>
    <message>
      <source>“%1” is not a lab file: its first line must be format = 2.</source>
      <translation>«%1» no es un archivo de laboratorio: su primera línea debe ser format = 2.</translation>
    </message>
    <message>
      <source>“%1” is not a lesson. It needs format = 2, a title, and from 1 to %2 steps, each under [[step]].</source>
      <translation>«%1» no es una lección. Necesita format = 2, un título (title) y de 1 a %2 pasos, cada uno bajo [[step]].</translation>
    </message>
    <message>
      <source>“%1” is not a lesson: it is longer than %2, or nests too deeply.</source>
      <translation>«%1» no es una lección: ocupa más de %2 o tiene demasiados niveles anidados.</translation>
    </message>
    <message>
      <source>“%1” is not a mix. Count the similar and the different tasks, as in 2Sim or 1Diff2Sim.</source>
      <translation>«%1» no es una mezcla. Indica cuántas tareas similares y distintas hay, como en 2Sim o 1Diff2Sim.</translation>
    </message>
    <message>
      <source>“%1” is not a model: it has no config.json. Choose the folder that holds config.json and model.safetensors.</source>
      <translation>«%1» no es un modelo: no tiene config.json. Elige la carpeta que contiene config.json y model.safetensors.</translation>
    </message>
    <message>
      <source>“%1” is not a setting. Write key=value with no spaces, as in topics=20.</source>
      <translation>«%1» no es un ajuste. Escribe clave=valor sin espacios, como en topics=20.</translation>
    </message>
    <message>
      <source>“%1” is not a task. Save it as CSV or TSV with a text and a label column, or as JSON Lines. If each line starts with its label, set layout=lines.</source>
      <translation>«%1» no es una tarea. Guárdalo como CSV o TSV con una columna de texto y otra de etiqueta, o como JSON Lines. Si cada línea empieza por su etiqueta, usa layout=lines.</translation>
    </message>
    <message>
      <source>“%1” is not a text file. Unpack an archive first, and save a spreadsheet as CSV.</source>
      <translation>«%1» no es un archivo de texto. Si está comprimido, descomprímelo; si es una hoja de cálculo, guárdala como CSV.</translation>
    </message>
    <message>
      <source>“%1” is not text, and no JSON file beside it gives its shape. For raw 32-bit floats, add the Embedding Projector's projector_config.json, with tensorPath and tensorShape. Or save the vectors as .npy.</source>
      <translation>«%1» no es texto, y ningún archivo JSON a su lado da su forma. Para flotantes de 32 bits sin cabecera, añade el projector_config.json del Embedding Projector, con tensorPath y tensorShape. O guarda los vectores como .npy.</translation>
    </message>
    <message>
      <source>“%1” is one of your inputs, which the lab never replaces. Choose another name.</source>
      <translation>«%1» es uno de tus archivos de entrada, que el laboratorio nunca reemplaza. Elige otro nombre.</translation>
    </message>
    <message>
      <source>“%1” is read as the Embedding Projector reads it, so quotes and spaces are part of its labels. In a .csv file they are not.</source>
      <translation>«%1» se lee como lo hace el Embedding Projector, así que las comillas y los espacios forman parte de sus etiquetas. En un archivo .csv no es así.</translation>
    </message>
    <message>
      <source>“%1” is still running. If you quit, it can go on later from its last checkpoint.</source>
      <translation>«%1» sigue en marcha. Si sales, podrá seguir más tarde desde su último punto de control.</translation>
    </message>
    <message>
      <source>“%1” is the only answer that was scored.</source>
      <translation>«%1» es la única respuesta puntuada.</translation>
    </message>
    <message>
      <source>“%1” is too large: the limits are %2 points of %3 dimensions. Take a sample.</source>
      <translation>«%1» es demasiado grande: el límite es de %2 puntos de %3 dimensiones. Toma una muestra.</translation>
    </message>
    <message>
      <source>“%1” leads with %2, and had %3 alone.</source>
      <translation>«%1» gana con el %2; con la consulta sola tenía el %3.</translation>
    </message>
    <message>
      <source>“%1” leads, with %2.</source>
      <translation>«%1» gana, con el %2.</translation>
    </message>
    <message>
      <source>“%1” lies between 0 and 1. Write its threshold as 0.95 or 95%, not as %2.</source>
      <translation>«%1» está entre 0 y 1. Escribe su umbral como 0.95 o 95%, no como %2.</translation>
    </message>
    <message>
      <source>“%1” needs from 2 to %2 concepts (rows), and from 2 to %2 topics (columns).</source>
      <translation>«%1» necesita de 2 a %2 conceptos (filas) y de 2 a %2 temas (columnas).</translation>
    </message>
    <message>
      <source>“%1” was made from “%2”, which cannot be found. Put that beside it, or say where it is with %3=PATH.</source>
      <translation>«%1» se hizo a partir de «%2», que no se encuentra. Ponlo a su lado o indica dónde está con %3=PATH.</translation>
    </message>
    <message>
      <source>“%1”, line %2: %3</source>
      <translation>«%1», línea %2: %3</translation>
    </message>
    <message>
      <source>“%1”, row %2: %3</source>
      <translation>«%1», fila %2: %3</translation>
    </message>
    <message>
      <source>“%1”: topic %2 (%3), class %4 (%5)</source>
      <translation>«%1»: tema %2 (%3), clase %4 (%5)</translation>
    </message>
  </context>
  <context>
    <name>icl::ui::AnswerActions</name>
    <message>
      <source>&amp;Save my answers…</source>
      <translation>&amp;Guardar mis respuestas…</translation>
    </message>
    <message>
      <source>Save your answers</source>
      <translation>Guardar tus respuestas</translation>
    </message>
    <message>
      <source>Text files (*.txt)</source>
      <translation>Archivos de texto (*.txt)</translation>
    </message>
    <message>
      <source>Your name</source>
      <translation>Tu nombre</translation>
    </message>
  </context>
  <context>
    <name>icl::ui::BarsControl</name>
    <message>
      <source>A bar</source>
      <translation>Una barra</translation>
    </message>
    <message>
      <source>Custom</source>
      <translation>A medida</translation>
    </message>
    <message>
      <source>Exact value of the chosen bar</source>
      <translation>Valor exacto de la barra elegida</translation>
    </message>
  </context>
  <context>
    <name>icl::ui::Browser</name>
    <message>
      <source>Download it under this name:</source>
      <translation>Descárgalo con este nombre:</translation>
    </message>
    <message>
      <source>ICL Lab</source>
      <translation>ICL Lab</translation>
    </message>
  </context>
  <context>
    <name>icl::ui::ConceptEditor</name>
    <message>
      <source>A prior</source>
      <translation>Una probabilidad a priori</translation>
    </message>
    <message>
      <source>Add</source>
      <translation>Añadir</translation>
    </message>
    <message>
      <source>Built-in</source>
      <translation>De serie</translation>
    </message>
    <message>
      <source>Its prior probability</source>
      <translation>Su probabilidad a priori</translation>
    </message>
    <message>
      <source>Make target</source>
      <translation>Objetivo</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>Quitar</translation>
    </message>
    <message>
      <source>The concept to edit</source>
      <translation>El concepto que editar</translation>
    </message>
    <message>
      <source>edit the concepts</source>
      <translation>editar los conceptos</translation>
    </message>
  </context>
  <context>
    <name>icl::ui::CrashGuard</name>
    <message>
      <source>Unnamed</source>
      <translation>Sin nombre</translation>
    </message>
    <message>
      <source>Which work do you want back?</source>
      <translation>¿Qué trabajo quieres recuperar?</translation>
    </message>
  </context>
  <context>
    <name>icl::ui::Document</name>
    <message>
      <source>change %1</source>
      <translation>cambio de %1</translation>
    </message>
    <message>
      <source>edits during the lesson</source>
      <translation>cambios durante la lección</translation>
    </message>
    <message>
      <source>load a preset</source>
      <translation>cargar un ajuste predefinido</translation>
    </message>
    <message>
      <source>pin a baseline</source>
      <translation>fijar una referencia</translation>
    </message>
    <message>
      <source>reset</source>
      <translation>restablecer</translation>
    </message>
  </context>
  <context>
    <name>icl::ui::DocumentFile</name>
    <message>
      <source>%1 – ICL Lab</source>
      <translation>%1 – ICL Lab</translation>
    </message>
    <message>
      <source>ICL Lab</source>
      <translation>ICL Lab</translation>
    </message>
    <message>
      <source>Lab files (*.toml)</source>
      <translation>Archivos de laboratorio (*.toml)</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>Guardar</translation>
    </message>
    <message>
      <source>Saving</source>
      <translation>Guardando</translation>
    </message>
  </context>
  <context>
    <name>icl::ui::DraftActions</name>
    <message>
      <source>&amp;Add this as a step…</source>
      <translation>Añadir esto como &amp;paso…</translation>
    </message>
    <message>
      <source>Edit &amp;the open lesson…</source>
      <translation>Editar &amp;la lección abierta…</translation>
    </message>
    <message>
      <source>Lesson &amp;editor…</source>
      <translation>&amp;Editor de lecciones…</translation>
    </message>
    <message>
      <source>Lessons (*.toml)</source>
      <translation>Lecciones (*.toml)</translation>
    </message>
    <message>
      <source>Lessons (*.toml);;All files (*)</source>
      <translation>Lecciones (*.toml);;Todos los archivos (*)</translation>
    </message>
    <message>
      <source>Open a lesson</source>
      <translation>Abrir una lección</translation>
    </message>
    <message>
      <source>Preview</source>
      <translation>Vista previa</translation>
    </message>
    <message>
      <source>Save the lesson</source>
      <translation>Guardar la lección</translation>
    </message>
  </context>
  <context>
    <name>icl::ui::EditsForm</name>
    <message>
      <source>%1 end</source>
      <translation>%1: fin</translation>
    </message>
    <message>
      <source>%1 start</source>
      <translation>%1: inicio</translation>
    </message>
    <message>
      <source>Caption</source>
      <translation>Pie</translation>
    </message>
    <message>
      <source>Colour bar</source>
      <translation>Barra de color</translation>
    </message>
    <message>
      <source>From</source>
      <translation>Desde</translation>
    </message>
    <message>
      <source>Horizontal axis</source>
      <translation>Eje horizontal</translation>
    </message>
    <message>
      <source>Legend</source>
      <translation>Leyenda</translation>
    </message>
    <message>
      <source>Log</source>
      <translation>Log</translation>
    </message>
    <message>
      <source>Range</source>
      <translation>Rango</translation>
    </message>
    <message>
      <source>Restore both axes</source>
      <translation>Restaurar los ejes</translation>
    </message>
    <message>
      <source>Series</source>
      <translation>Serie</translation>
    </message>
    <message>
      <source>Title</source>
      <translation>Título</translation>
    </message>
    <message>
      <source>To</source>
      <translation>Hasta</translation>
    </message>
    <message>
      <source>Vertical axis</source>
      <translation>Eje vertical</translation>
    </message>
    <message>
      <source>Wording</source>
      <translation>Textos</translation>
    </message>
  </context>
  <context>
    <name>icl::ui::EquationStrip</name>
    <message>
      <source>Equation</source>
      <translation>Ecuación</translation>
    </message>
  </context>
  <context>
    <name>icl::ui::ExportDialog</name>
    <message>
      <source>Close</source>
      <translation>Cerrar</translation>
    </message>
    <message>
      <source>Copied to the clipboard.</source>
      <translation>Copiado al portapapeles.</translation>
    </message>
    <message>
      <source>Copy</source>
      <translation>Copiar</translation>
    </message>
    <message>
      <source>Export figure</source>
      <translation>Exportar figura</translation>
    </message>
    <message>
      <source>Save %1…</source>
      <translation>Guardar %1…</translation>
    </message>
    <message>
      <source>Saved.</source>
      <translation>Guardado.</translation>
    </message>
  </context>
  <context>
    <name>icl::ui::FigureCard</name>
    <message>
      <source>Add to figure</source>
      <translation>Añadir a la figura</translation>
    </message>
    <message>
      <source>Add to its panel, as another run</source>
      <translation>Añadir a su panel, como otra ejecución</translation>
    </message>
    <message>
      <source>Copy image</source>
      <translation>Copiar imagen</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>Exportar</translation>
    </message>
    <message>
      <source>Export “%1”</source>
      <translation>Exportar «%1»</translation>
    </message>
    <message>
      <source>Preview and edit…</source>
      <translation>Ver y editar…</translation>
    </message>
    <message>
      <source>Save %1…</source>
      <translation>Guardar %1…</translation>
    </message>
    <message>
      <source>add to the figure</source>
      <translation>añadir a la figura</translation>
    </message>
    <message>
      <source>change the export</source>
      <translation>cambio de la exportación</translation>
    </message>
  </context>
  <context>
    <name>icl::ui::FigureView</name>
    <message>
      <source>Figure</source>
      <translation>Figura</translation>
    </message>
  </context>
  <context>
    <name>icl::ui::FileActions</name>
    <message>
      <source>&amp;Copy as command</source>
      <translation>&amp;Copiar como comando</translation>
    </message>
    <message>
      <source>&amp;Export all…</source>
      <translation>&amp;Exportar todo…</translation>
    </message>
    <message>
      <source>&amp;New</source>
      <translation>&amp;Nuevo</translation>
    </message>
    <message>
      <source>&amp;Open…</source>
      <translation>&amp;Abrir…</translation>
    </message>
    <message>
      <source>&amp;Quit</source>
      <translation>&amp;Salir</translation>
    </message>
    <message>
      <source>&amp;Save</source>
      <translation>&amp;Guardar</translation>
    </message>
    <message>
      <source>Choose a file of vectors, and one of labels if there is one</source>
      <translation>Elige un archivo de vectores, y otro de etiquetas si lo hay</translation>
    </message>
    <message>
      <source>Copy &amp;link</source>
      <translation>Copiar en&amp;lace</translation>
    </message>
    <message>
      <source>Export this page's figures, numbers and arrays into</source>
      <translation>Exportar las figuras, los números y las matrices de esta página a</translation>
    </message>
    <message>
      <source>Lab files and exported figures (*.toml *.svg *.pdf *.png);;All files (*)</source>
      <translation>Archivos de laboratorio y figuras exportadas (*.toml *.svg *.pdf *.png);;Todos los archivos (*)</translation>
    </message>
    <message>
      <source>No files yet</source>
      <translation>Aún no hay archivos</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>Abrir</translation>
    </message>
    <message>
      <source>Open &amp;recent</source>
      <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
      <source>Open &amp;vectors…</source>
      <translation>Abrir &amp;vectores…</translation>
    </message>
    <message>
      <source>Opening</source>
      <translation>Abriendo</translation>
    </message>
    <message>
      <source>Recover &amp;unsaved work</source>
      <translation>Rec&amp;uperar trabajo sin guardar</translation>
    </message>
    <message>
      <source>Save &amp;as…</source>
      <translation>Guardar c&amp;omo…</translation>
    </message>
    <message>
      <source>Vectors and labels (*.tsv *.csv *.npy *.txt);;All files (*)</source>
      <translation>Vectores y etiquetas (*.tsv *.csv *.npy *.txt);;Todos los archivos (*)</translation>
    </message>
    <message>
      <source>open vectors</source>
      <translation>apertura de vectores</translation>
    </message>
  </context>
  <context>
    <name>icl::ui::JobBand</name>
    <message>
      <source>Cancel</source>
      <translation>Cancelar</translation>
    </message>
    <message>
      <source>Download</source>
      <translation>Descargar</translation>
    </message>
    <message>
      <source>Download, and run it here</source>
      <translation>Descargar y ejecutar aquí</translation>
    </message>
    <message>
      <source>Resume</source>
      <translation>Reanudar</translation>
    </message>
    <message>
      <source>Run it here</source>
      <translation>Ejecutar aquí</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>Iniciar</translation>
    </message>
    <message>
      <source>Use those settings</source>
      <translation>Usar esos ajustes</translation>
    </message>
  </context>
  <context>
    <name>icl::ui::LessonActions</name>
    <message>
      <source>&amp;Open a lesson file…</source>
      <translation>&amp;Abrir archivo de lección…</translation>
    </message>
    <message>
      <source>Lessons (*.toml)</source>
      <translation>Lecciones (*.toml)</translation>
    </message>
    <message>
      <source>Lessons (*.toml);;All files (*)</source>
      <translation>Lecciones (*.toml);;Todos los archivos (*)</translation>
    </message>
    <message>
      <source>Not now</source>
      <translation>Ahora no</translation>
    </message>
    <message>
      <source>Open a lesson</source>
      <translation>Abrir una lección</translation>
    </message>
    <message>
      <source>Save a &amp;copy to edit</source>
      <translation>Guardar &amp;copia para editar</translation>
    </message>
    <message>
      <source>Save a &amp;handout</source>
      <translation>Guardar &amp;hoja de trabajo</translation>
    </message>
    <message>
      <source>Save a copy of the lesson</source>
      <translation>Guardar una copia de la lección</translation>
    </message>
    <message>
      <source>Save an answer &amp;key</source>
      <translation>Guardar &amp;solucionario</translation>
    </message>
    <message>
      <source>Start the lesson</source>
      <translation>Iniciar lección</translation>
    </message>
    <message>
      <source>The &amp;open lesson…</source>
      <translation>La lección &amp;abierta…</translation>
    </message>
  </context>
  <context>
    <name>icl::ui::LessonBand</name>
    <message>
      <source>Answer in your own words.</source>
      <translation>Responde con tus palabras.</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>Atrás</translation>
    </message>
    <message>
      <source>Close the lesson, and bring back your own parameters</source>
      <translation>Cerrar la lección y recuperar tus parámetros</translation>
    </message>
    <message>
      <source>Ctrl+Enter does this too. The answer cannot be changed afterwards.</source>
      <translation>Ctrl+Intro también lo hace. Después la respuesta no se puede cambiar.</translation>
    </message>
    <message>
      <source>Do it for me</source>
      <translation>Hazlo por mí</translation>
    </message>
    <message>
      <source>Finish</source>
      <translation>Terminar</translation>
    </message>
    <message>
      <source>Go back to it</source>
      <translation>Volver al paso</translation>
    </message>
    <message>
      <source>Leave</source>
      <translation>Salir</translation>
    </message>
    <message>
      <source>Next</source>
      <translation>Seguir</translation>
    </message>
    <message>
      <source>Recap</source>
      <translation>Repaso</translation>
    </message>
    <message>
      <source>Show the answer</source>
      <translation>Ver la respuesta</translation>
    </message>
    <message>
      <source>Skip</source>
      <translation>Saltar</translation>
    </message>
    <message>
      <source>This is my answer</source>
      <translation>Esta es mi respuesta</translation>
    </message>
    <message>
      <source>Your answer</source>
      <translation>Tu respuesta</translation>
    </message>
  </context>
  <context>
    <name>icl::ui::LessonEditor</name>
    <message>
      <source>Add the window as a step</source>
      <translation>Añadir la ventana como paso</translation>
    </message>
    <message>
      <source>Back to the window</source>
      <translation>Volver a la ventana</translation>
    </message>
    <message>
      <source>Down</source>
      <translation>Bajar</translation>
    </message>
    <message>
      <source>Its steps</source>
      <translation>Sus pasos</translation>
    </message>
    <message>
      <source>Lesson editor</source>
      <translation>Editor de lecciones</translation>
    </message>
    <message>
      <source>New lesson</source>
      <translation>Nueva lección</translation>
    </message>
    <message>
      <source>Open…</source>
      <translation>Abrir…</translation>
    </message>
    <message>
      <source>Preview</source>
      <translation>Vista previa</translation>
    </message>
    <message>
      <source>Recap</source>
      <translation>Repaso</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>Quitar</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>Guardar</translation>
    </message>
    <message>
      <source>Save as…</source>
      <translation>Guardar como…</translation>
    </message>
    <message>
      <source>Set up a page in the window as your students should first see it, and add it as a step.</source>
      <translation>Prepara una página en la ventana tal como deben verla primero tus estudiantes, y añádela como paso.</translation>
    </message>
    <message>
      <source>The lesson stays here until you quit.</source>
      <translation>La lección sigue aquí hasta que salgas.</translation>
    </message>
    <message>
      <source>The lesson's title</source>
      <translation>Título de la lección</translation>
    </message>
    <message>
      <source>Up</source>
      <translation>Subir</translation>
    </message>
    <message>
      <source>What the student should remember at the end.</source>
      <translation>Lo que el estudiante debe recordar al final.</translation>
    </message>
  </context>
  <context>
    <name>icl::ui::LessonRun</name>
    <message>
      <source>go to a lesson's step</source>
      <translation>cambio de paso de la lección</translation>
    </message>
    <message>
      <source>try a lesson's step</source>
      <translation>prueba de un paso de la lección</translation>
    </message>
  </context>
  <context>
    <name>icl::ui::LessonStage</name>
    <message>
      <source>Recap</source>
      <translation>Repaso</translation>
    </message>
    <message>
      <source>Save my answers…</source>
      <translation>Guardar mis respuestas…</translation>
    </message>
    <message>
      <source>The figures appear once the question is answered.</source>
      <translation>Las figuras aparecen al responder la pregunta.</translation>
    </message>
    <message>
      <source>Your name</source>
      <translation>Tu nombre</translation>
    </message>
  </context>
  <context>
    <name>icl::ui::MainWindow</name>
    <message>
      <source>&amp;About ICL Lab</source>
      <translation>&amp;Acerca de ICL Lab</translation>
    </message>
    <message>
      <source>&amp;Dark theme</source>
      <translation>Tema &amp;oscuro</translation>
    </message>
    <message>
      <source>&amp;Edit</source>
      <translation>&amp;Editar</translation>
    </message>
    <message>
      <source>&amp;File</source>
      <translation>&amp;Archivo</translation>
    </message>
    <message>
      <source>&amp;Glossary</source>
      <translation>&amp;Glosario</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>A&amp;yuda</translation>
    </message>
    <message>
      <source>&amp;Language</source>
      <translation>&amp;Idioma</translation>
    </message>
    <message>
      <source>&amp;Lessons</source>
      <translation>&amp;Lecciones</translation>
    </message>
    <message>
      <source>&amp;Present</source>
      <translation>&amp;Presentar</translation>
    </message>
    <message>
      <source>&amp;Redo</source>
      <translation>&amp;Rehacer</translation>
    </message>
    <message>
      <source>&amp;Run</source>
      <translation>E&amp;jecutar</translation>
    </message>
    <message>
      <source>&amp;Undo</source>
      <translation>&amp;Deshacer</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>&amp;Ver</translation>
    </message>
    <message>
      <source>&lt;h3&gt;ICL Lab %1&lt;/h3&gt;&lt;p&gt;Shows why in-context learning works, after Song, Li, Wang, Lu and Hong, &lt;i&gt;A Framework for Quantifying How Pre-Training and Context Benefit In-Context Learning&lt;/i&gt;, and Shi, Ma, Liu, Zhao, Hwang and Li, &lt;i&gt;Intrinsic Entropy of Context Length Scaling in LLMs&lt;/i&gt;.&lt;/p&gt;&lt;p&gt;The Spanish and Chinese texts were translated by a language model.&lt;/p&gt;&lt;p&gt;Free software, under the GNU General Public License, version 3.&lt;/p&gt;</source>
      <translation>&lt;h3&gt;ICL Lab %1&lt;/h3&gt;&lt;p&gt;Muestra por qué funciona el aprendizaje en contexto, según Song, Li, Wang, Lu y Hong, &lt;i&gt;A Framework for Quantifying How Pre-Training and Context Benefit In-Context Learning&lt;/i&gt;, y Shi, Ma, Liu, Zhao, Hwang y Li, &lt;i&gt;Intrinsic Entropy of Context Length Scaling in LLMs&lt;/i&gt;.&lt;/p&gt;&lt;p&gt;Los textos en español y chino los tradujo un modelo de lenguaje.&lt;/p&gt;&lt;p&gt;Software libre, bajo la Licencia Pública General de GNU, versión 3.&lt;/p&gt;</translation>
    </message>
    <message>
      <source>&lt;p&gt;It comes with no warranty, and holds Qt and other free software. &lt;a href="%1"&gt;Read their licences, and find the source code.&lt;/a&gt;&lt;/p&gt;</source>
      <translation>&lt;p&gt;Se ofrece sin garantía e incluye Qt y otro software libre. &lt;a href="%1"&gt;Lee sus licencias y consigue el código fuente.&lt;/a&gt;&lt;/p&gt;</translation>
    </message>
    <message>
      <source>About ICL Lab</source>
      <translation>Acerca de ICL Lab</translation>
    </message>
    <message>
      <source>The system's language</source>
      <translation>Idioma del sistema</translation>
    </message>
    <message>
      <source>← → step · F5 replay · Esc leave</source>
      <translation>← → paso · F5 repetir · Esc salir</translation>
    </message>
  </context>
  <context>
    <name>icl::ui::Navigation</name>
    <message>
      <source>Side trips</source>
      <translation>Para ampliar</translation>
    </message>
  </context>
  <context>
    <name>icl::ui::PanelList</name>
    <message>
      <source>Columns</source>
      <translation>Columnas</translation>
    </message>
    <message>
      <source>Earlier</source>
      <translation>Antes</translation>
    </message>
    <message>
      <source>Later</source>
      <translation>Después</translation>
    </message>
    <message>
      <source>Letter the panels</source>
      <translation>Poner letras a los paneles</translation>
    </message>
    <message>
      <source>Load its settings into the lab</source>
      <translation>Cargar sus ajustes en el laboratorio</translation>
    </message>
    <message>
      <source>Panels</source>
      <translation>Paneles</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>Quitar</translation>
    </message>
    <message>
      <source>Share axes and legends that agree</source>
      <translation>Compartir ejes y leyendas iguales</translation>
    </message>
    <message>
      <source>This one spans</source>
      <translation>Este ocupa</translation>
    </message>
    <message>
      <source>arrange the figure</source>
      <translation>ordenar la figura</translation>
    </message>
    <message>
      <source>load a panel's settings</source>
      <translation>cargar los ajustes de un panel</translation>
    </message>
  </context>
  <context>
    <name>icl::ui::PanelsPage</name>
    <message>
      <source>Cancel</source>
      <translation>Cancelar</translation>
    </message>
    <message>
      <source>Copy image</source>
      <translation>Copiar imagen</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>Exportar</translation>
    </message>
    <message>
      <source>Page</source>
      <translation>Página</translation>
    </message>
    <message>
      <source>Run it here</source>
      <translation>Ejecutar aquí</translation>
    </message>
    <message>
      <source>Save %1…</source>
      <translation>Guardar %1…</translation>
    </message>
    <message>
      <source>Start with the Overview's four</source>
      <translation>Empezar con las del Resumen</translation>
    </message>
    <message>
      <source>add to the figure</source>
      <translation>añadir a la figura</translation>
    </message>
    <message>
      <source>edit the figure</source>
      <translation>editar la figura</translation>
    </message>
    <message>
      <source>reword a label</source>
      <translation>cambiar un rótulo</translation>
    </message>
  </context>
  <context>
    <name>icl::ui::ParameterControl</name>
    <message>
      <source>A file…</source>
      <translation>Un archivo…</translation>
    </message>
    <message>
      <source>A folder…</source>
      <translation>Una carpeta…</translation>
    </message>
    <message>
      <source>Add</source>
      <translation>Añadir</translation>
    </message>
    <message>
      <source>Auto</source>
      <translation>Auto</translation>
    </message>
    <message>
      <source>Automatic</source>
      <translation>Automático</translation>
    </message>
    <message>
      <source>Choose a file for “%1”</source>
      <translation>Elige un archivo para «%1»</translation>
    </message>
    <message>
      <source>Choose…</source>
      <translation>Elegir…</translation>
    </message>
    <message>
      <source>Clear</source>
      <translation>Vaciar</translation>
    </message>
    <message>
      <source>It has no effect on this page, as things are set.</source>
      <translation>Con los ajustes actuales, no tiene efecto en esta página.</translation>
    </message>
    <message>
      <source>None</source>
      <translation>Vacío</translation>
    </message>
    <message>
      <source>Numbers, as in 1, 2, 4</source>
      <translation>Números, como 1, 2, 4</translation>
    </message>
    <message>
      <source>Pick</source>
      <translation>Elegir</translation>
    </message>
    <message>
      <source>Pick for “%1”</source>
      <translation>Elegir para «%1»</translation>
    </message>
    <message>
      <source>To pick from your task's rows, set its text to Shown</source>
      <translation>Para elegir filas de su tarea, ponga su texto en Visible</translation>
    </message>
  </context>
  <context>
    <name>icl::ui::ParameterPanel</name>
    <message>
      <source>Classroom</source>
      <translation>Aula</translation>
    </message>
    <message>
      <source>Paper</source>
      <translation>Artículo</translation>
    </message>
    <message>
      <source>Presets</source>
      <translation>Preajustes</translation>
    </message>
    <message>
      <source>Short prompts, on which the task is not yet solved</source>
      <translation>Prompts cortos, en los que la tarea aún no está resuelta</translation>
    </message>
    <message>
      <source>The paper's Appendix D, which is the command line's default</source>
      <translation>El apéndice D del artículo, que es el valor por defecto de la línea de órdenes</translation>
    </message>
  </context>
  <context>
    <name>icl::ui::RunActions</name>
    <message>
      <source>%1 (%2)</source>
      <translation>%1 (%2)</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Cancelar</translation>
    </message>
    <message>
      <source>Hold the replay, or a long computation</source>
      <translation>Pausar la reproducción o un cálculo largo</translation>
    </message>
    <message>
      <source>Keep a ghost of this result under the next</source>
      <translation>Dejar una sombra de este resultado bajo el siguiente</translation>
    </message>
    <message>
      <source>New seed</source>
      <translation>Otra semilla</translation>
    </message>
    <message>
      <source>Pause</source>
      <translation>Pausa</translation>
    </message>
    <message>
      <source>Pause, and go one frame forward</source>
      <translation>Pausar y avanzar un fotograma</translation>
    </message>
    <message>
      <source>Pin as baseline</source>
      <translation>Fijar base</translation>
    </message>
    <message>
      <source>Put every parameter back as the last preset had it</source>
      <translation>Devolver cada parámetro a como estaba en el último ajuste predefinido</translation>
    </message>
    <message>
      <source>Replay</source>
      <translation>Repetir</translation>
    </message>
    <message>
      <source>Reset</source>
      <translation>Reiniciar</translation>
    </message>
    <message>
      <source>Run again with other random numbers</source>
      <translation>Ejecutar de nuevo con otros números aleatorios</translation>
    </message>
    <message>
      <source>Step</source>
      <translation>Paso</translation>
    </message>
    <message>
      <source>Watch training and t-SNE again from the start</source>
      <translation>Ver de nuevo el entrenamiento y t-SNE desde el principio</translation>
    </message>
  </context>
  <context>
    <name>icl::ui::SeriesForm</name>
    <message>
      <source>Choose colour…</source>
      <translation>Elegir color…</translation>
    </message>
    <message>
      <source>Circle</source>
      <translation>Círculo</translation>
    </message>
    <message>
      <source>Cross</source>
      <translation>Aspa</translation>
    </message>
    <message>
      <source>Dash and dot</source>
      <translation>Raya y punto</translation>
    </message>
    <message>
      <source>Dashed</source>
      <translation>Discontinua</translation>
    </message>
    <message>
      <source>Default</source>
      <translation>Predeterminado</translation>
    </message>
    <message>
      <source>Diamond</source>
      <translation>Rombo</translation>
    </message>
    <message>
      <source>Dotted</source>
      <translation>De puntos</translation>
    </message>
    <message>
      <source>Inverted triangle</source>
      <translation>Triángulo invertido</translation>
    </message>
    <message>
      <source>Line</source>
      <translation>Línea</translation>
    </message>
    <message>
      <source>Marker</source>
      <translation>Marcador</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>Nombre</translation>
    </message>
    <message>
      <source>No marker</source>
      <translation>Sin marcador</translation>
    </message>
    <message>
      <source>Plus</source>
      <translation>Cruz</translation>
    </message>
    <message>
      <source>Ring</source>
      <translation>Anillo</translation>
    </message>
    <message>
      <source>Series</source>
      <translation>Serie</translation>
    </message>
    <message>
      <source>Show</source>
      <translation>Mostrar</translation>
    </message>
    <message>
      <source>Solid</source>
      <translation>Continua</translation>
    </message>
    <message>
      <source>Square</source>
      <translation>Cuadrado</translation>
    </message>
    <message>
      <source>Star</source>
      <translation>Estrella</translation>
    </message>
    <message>
      <source>The present settings</source>
      <translation>Los ajustes actuales</translation>
    </message>
    <message>
      <source>Thickness</source>
      <translation>Grosor</translation>
    </message>
    <message>
      <source>Triangle</source>
      <translation>Triángulo</translation>
    </message>
  </context>
  <context>
    <name>icl::ui::SheetPreview</name>
    <message>
      <source>New words</source>
      <translation>Texto nuevo</translation>
    </message>
    <message>
      <source>Preview</source>
      <translation>Vista previa</translation>
    </message>
  </context>
  <context>
    <name>icl::ui::SizeForm</name>
    <message>
      <source>Automatic</source>
      <translation>Automático</translation>
    </message>
    <message>
      <source>Caption</source>
      <translation>Pie</translation>
    </message>
    <message>
      <source>Custom</source>
      <translation>A medida</translation>
    </message>
    <message>
      <source>Font size</source>
      <translation>Tamaño de letra</translation>
    </message>
    <message>
      <source>Font size, pt</source>
      <translation>Letra, pt</translation>
    </message>
    <message>
      <source>Height</source>
      <translation>Alto</translation>
    </message>
    <message>
      <source>One column</source>
      <translation>Una columna</translation>
    </message>
    <message>
      <source>PNG resolution</source>
      <translation>Resolución PNG</translation>
    </message>
    <message>
      <source>PNG, dpi</source>
      <translation>PNG, ppp</translation>
    </message>
    <message>
      <source>Preset</source>
      <translation>Preajuste</translation>
    </message>
    <message>
      <source>Show</source>
      <translation>Mostrar</translation>
    </message>
    <message>
      <source>Slide</source>
      <translation>Diapositiva</translation>
    </message>
    <message>
      <source>Title</source>
      <translation>Título</translation>
    </message>
    <message>
      <source>Two columns</source>
      <translation>Dos columnas</translation>
    </message>
    <message>
      <source>Unit</source>
      <translation>Unidad</translation>
    </message>
    <message>
      <source>Width</source>
      <translation>Ancho</translation>
    </message>
    <message>
      <source>centimetres</source>
      <translation>centímetros</translation>
    </message>
    <message>
      <source>inches</source>
      <translation>pulgadas</translation>
    </message>
  </context>
  <context>
    <name>icl::ui::StatusLine</name>
    <message>
      <source>Cancel</source>
      <translation>Cancelar</translation>
    </message>
    <message>
      <source>Progress</source>
      <translation>Progreso</translation>
    </message>
    <message>
      <source>Run again</source>
      <translation>Reintentar</translation>
    </message>
  </context>
  <context>
    <name>icl::ui::StepForm</name>
    <message>
      <source>Change to try</source>
      <translation>Cambio que probar</translation>
    </message>
    <message>
      <source>Choice %1</source>
      <translation>Opción %1</translation>
    </message>
    <message>
      <source>Choices</source>
      <translation>Opciones</translation>
    </message>
    <message>
      <source>Explanation</source>
      <translation>Explicación</translation>
    </message>
    <message>
      <source>Figures</source>
      <translation>Figuras</translation>
    </message>
    <message>
      <source>Hide the figures until the question is answered</source>
      <translation>Ocultar las figuras hasta que se responda</translation>
    </message>
    <message>
      <source>Highlight</source>
      <translation>Resaltar</translation>
    </message>
    <message>
      <source>Insert a number from the run</source>
      <translation>Insertar un número de la ejecución</translation>
    </message>
    <message>
      <source>It is shown after the try. For an open question, it is the model answer.</source>
      <translation>Aparece después de probar. En una pregunta abierta, es la respuesta modelo.</translation>
    </message>
    <message>
      <source>Let this page run in the window first</source>
      <translation>Deja antes que esta página se ejecute en la ventana</translation>
    </message>
    <message>
      <source>No highlight</source>
      <translation>No resaltar nada</translation>
    </message>
    <message>
      <source>Optional checks, such as loss_dev &lt; 0.9</source>
      <translation>Comprobaciones opcionales, como loss_dev &lt; 0.9</translation>
    </message>
    <message>
      <source>Optional. With no choices, the student types an answer.</source>
      <translation>Opcional. Sin opciones, el estudiante escribe su respuesta.</translation>
    </message>
    <message>
      <source>Question</source>
      <translation>Pregunta</translation>
    </message>
    <message>
      <source>Right answer</source>
      <translation>Correcta</translation>
    </message>
    <message>
      <source>Starts at</source>
      <translation>Empieza en</translation>
    </message>
    <message>
      <source>Take the page and parameters from the window</source>
      <translation>Tomar de la ventana la página y los parámetros</translation>
    </message>
    <message>
      <source>Text</source>
      <translation>Texto</translation>
    </message>
    <message>
      <source>The equation</source>
      <translation>La ecuación</translation>
    </message>
    <message>
      <source>The figure “%1”</source>
      <translation>La figura «%1»</translation>
    </message>
    <message>
      <source>True after the try</source>
      <translation>Cierto tras probar</translation>
    </message>
    <message>
      <source>True at the start</source>
      <translation>Cierto al inicio</translation>
    </message>
    <message>
      <source>What the student sees here, and what to look at.</source>
      <translation>Qué ve aquí el estudiante, y en qué fijarse.</translation>
    </message>
  </context>
  <context>
    <name>icl::ui::SweepForm</name>
    <message>
      <source>A sweep repeats one experiment with different settings, and draws the results.</source>
      <translation>Un barrido repite un experimento con distintos ajustes y dibuja los resultados.</translation>
    </message>
    <message>
      <source>Direction of the threshold</source>
      <translation>Sentido del umbral</translation>
    </message>
    <message>
      <source>Each setting is run this many times, with other random numbers. Their spread gives the 95% band.</source>
      <translation>Cada ajuste se ejecuta este número de veces, con otros números aleatorios. Su dispersión da la banda del 95%.</translation>
    </message>
    <message>
      <source>Experiment</source>
      <translation>Experimento</translation>
    </message>
    <message>
      <source>Find where the result</source>
      <translation>Buscar dónde el resultado</translation>
    </message>
    <message>
      <source>Seeds</source>
      <translation>Semillas</translation>
    </message>
    <message>
      <source>This draws a contour, and the least value of the first varied parameter that gets there.</source>
      <translation>Dibuja un contorno, y el menor valor del primer parámetro variado con el que se llega ahí.</translation>
    </message>
    <message>
      <source>Threshold</source>
      <translation>Umbral</translation>
    </message>
    <message>
      <source>change the sweep</source>
      <translation>cambio del barrido</translation>
    </message>
    <message>
      <source>falls to</source>
      <translation>baja a</translation>
    </message>
    <message>
      <source>reaches</source>
      <translation>alcanza</translation>
    </message>
  </context>
  <context>
    <name>icl::ui::SweepPage</name>
    <message>
      <source>Also draw</source>
      <translation>Dibujar además</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Cancelar</translation>
    </message>
    <message>
      <source>Click a heading to sort. Double-click a row to load it into the lab.</source>
      <translation>Haz clic en un encabezado para ordenar, o doble clic en una fila para cargarla.</translation>
    </message>
    <message>
      <source>Download</source>
      <translation>Descargar</translation>
    </message>
    <message>
      <source>Download this sweep's folder</source>
      <translation>Descargar la carpeta de este barrido</translation>
    </message>
    <message>
      <source>Folder</source>
      <translation>Carpeta</translation>
    </message>
    <message>
      <source>Folder for the sweep</source>
      <translation>Carpeta del barrido</translation>
    </message>
    <message>
      <source>Folder: automatic</source>
      <translation>Carpeta: automática</translation>
    </message>
    <message>
      <source>Folder: chosen</source>
      <translation>Carpeta: elegida</translation>
    </message>
    <message>
      <source>Heat map</source>
      <translation>Mapa de calor</translation>
    </message>
    <message>
      <source>Keep runs in a folder I choose…</source>
      <translation>Guardar en la carpeta que elija…</translation>
    </message>
    <message>
      <source>Keep runs in the lab's own folder</source>
      <translation>Guardar en la carpeta del laboratorio</translation>
    </message>
    <message>
      <source>Kind of figure</source>
      <translation>Tipo de figura</translation>
    </message>
    <message>
      <source>Least value</source>
      <translation>Menor valor</translation>
    </message>
    <message>
      <source>Lines</source>
      <translation>Líneas</translation>
    </message>
    <message>
      <source>Progress of the sweep</source>
      <translation>Progreso del barrido</translation>
    </message>
    <message>
      <source>Resume</source>
      <translation>Reanudar</translation>
    </message>
    <message>
      <source>Run sweep</source>
      <translation>Ejecutar</translation>
    </message>
    <message>
      <source>Runs of the sweep</source>
      <translation>Ejecuciones del barrido</translation>
    </message>
    <message>
      <source>Show this sweep's folder</source>
      <translation>Ver la carpeta del barrido</translation>
    </message>
    <message>
      <source>Value to draw</source>
      <translation>Valor a mostrar</translation>
    </message>
    <message>
      <source>change the sweep</source>
      <translation>cambio del barrido</translation>
    </message>
    <message>
      <source>load a sweep's point</source>
      <translation>carga de un punto del barrido</translation>
    </message>
  </context>
  <context>
    <name>icl::ui::SweepRow</name>
    <message>
      <source>All else comes from the panel on the right.</source>
      <translation>Lo demás se toma del panel de la derecha.</translation>
    </message>
    <message>
      <source>Evenly is like 2, 4, 6, 8. By equal factors is like 1, 10, 100.</source>
      <translation>Por igual es como 2, 4, 6, 8. Por factores iguales es como 1, 10, 100.</translation>
    </message>
    <message>
      <source>First value of varied parameter %1</source>
      <translation>Primer valor del parámetro variado %1</translation>
    </message>
    <message>
      <source>How many values are tried, counting both ends.</source>
      <translation>Cuántos valores se prueban, contando ambos extremos.</translation>
    </message>
    <message>
      <source>Last value of varied parameter %1</source>
      <translation>Último valor del parámetro variado %1</translation>
    </message>
    <message>
      <source>List the values, as in 1, 2, 4.</source>
      <translation>Escribe los valores, como en 1; 2; 4 o 0,1; 0,25.</translation>
    </message>
    <message>
      <source>List the values, with commas between them.</source>
      <translation>Escribe los valores, separados por comas.</translation>
    </message>
    <message>
      <source>Nothing</source>
      <translation>Nada</translation>
    </message>
    <message>
      <source>Nothing more</source>
      <translation>Nada más</translation>
    </message>
    <message>
      <source>Put each list in brackets, as in [1,2],[1,4].</source>
      <translation>Pon cada lista entre corchetes, como en [1,2],[1,4].</translation>
    </message>
    <message>
      <source>Spacing of varied parameter %1</source>
      <translation>Espaciado del parámetro variado %1</translation>
    </message>
    <message>
      <source>Steps of varied parameter %1</source>
      <translation>Pasos del parámetro variado %1</translation>
    </message>
    <message>
      <source>Values of varied parameter %1</source>
      <translation>Valores del parámetro variado %1</translation>
    </message>
    <message>
      <source>Varied parameter %1</source>
      <translation>Parámetro variado %1</translation>
    </message>
    <message>
      <source>Vary</source>
      <translation>Variar</translation>
    </message>
    <message>
      <source>and</source>
      <translation>y</translation>
    </message>
    <message>
      <source>at these values</source>
      <translation>con estos valores</translation>
    </message>
    <message>
      <source>by equal factors</source>
      <translation>por factores iguales</translation>
    </message>
    <message>
      <source>evenly</source>
      <translation>por igual</translation>
    </message>
    <message>
      <source>from %1 to %2 in %3 steps</source>
      <translation>de %1 a %2 en %3 pasos</translation>
    </message>
  </context>
  <context>
    <name>icl::ui::Timeline</name>
    <message>
      <source>Drag it to see the model as it was earlier in training.</source>
      <translation>Arrástralo para ver el modelo como era antes en el entrenamiento.</translation>
    </message>
    <message>
      <source>Latest step</source>
      <translation>Último paso</translation>
    </message>
    <message>
      <source>Moment of training</source>
      <translation>Momento del entrenamiento</translation>
    </message>
    <message>
      <source>Random weights</source>
      <translation>Pesos aleatorios</translation>
    </message>
  </context>
  <context>
    <name>icl::ui::TryForm</name>
    <message>
      <source>It starts at %1</source>
      <translation>Empieza en %1</translation>
    </message>
    <message>
      <source>Its new value</source>
      <translation>Su nuevo valor</translation>
    </message>
    <message>
      <source>No change</source>
      <translation>Sin cambio</translation>
    </message>
    <message>
      <source>Take what I changed in the window</source>
      <translation>Tomar lo que cambié en la ventana</translation>
    </message>
    <message>
      <source>The parameter to change</source>
      <translation>El parámetro que cambiar</translation>
    </message>
  </context>
</TS>
