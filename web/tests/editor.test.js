// The editor: a lesson that is written with no TOML, in a class and in the static site.

import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { DESKTOP, launch, Pointer } from './browser.js';
import { command, hosted, scratchFolder, served } from './hosts.js';

const browser = await launch();
after(() => browser.close());

const PGN = '[Event "Doble"]\n[FEN "r3k3/8/8/1N6/8/8/7P/4K3 w - - 0 1"]\n\n1. Nc7+ Kd7 2. Nxa8 *\n';

/**
 * Ten steps, with every sort of control.
 * @param {Pointer} teacher
 */
async function writeLesson(teacher) {
  /** @param {string} words */
  const shows = (words) => teacher.page.locator('.preview').getByText(words).first().waitFor();
  /**
   * @param {string} kind
   * @param {string} position
   */
  const add = async (kind, position = '') => {
    await teacher.press('Añadir un paso');
    if (position) {
      await teacher.page.getByLabel('O pega una posición').fill(position);
      await teacher.press('Usarla');
    }
    await teacher.choose('Qué preguntar', kind);
  };
  await teacher.write('Título', 'El caballo salta');
  await teacher.make('el caballo blanco, d4');
  await teacher.write('Tus palabras', 'El caballo salta en forma de L.');
  await shows('forma de L');
  await teacher.audit();

  await add('Casillas atacadas');
  await teacher.audit();
  await teacher.make('d4');
  await shows('Demostrado');
  await teacher.operate(teacher.page.getByRole('button', { name: 'Añadir', exact: true }).first());
  await teacher.write('Pistas 1', 'Son ocho.');
  await teacher.make('En el tablero: Respuestas a errores que prevés, d5');
  await teacher.write('Respuestas a errores que prevés 1', 'El caballo nunca va recto.');
  await shows('Demostrado');
  await teacher.audit();

  await add('Qué puede capturar una pieza');
  await teacher.make('d4, el peón negro, e6, d5');
  await shows('e6');
  await add('Una ruta hasta las estrellas');
  await teacher.make('h8, a1, Listo');
  await add('¿Es legal esta jugada?');
  await teacher.make('d4d6');
  await shows('Demostrado');
  await add('Una secuencia de jugadas', 'q3k3/8/8/3N4/8/8/7P/4K3 w');
  await teacher.make('d5c7, e8d7, c7a8');
  await shows('Cxa8');
  await teacher.audit();

  await add('Jaque mate', '6rk/6pp/8/4N3/8/8/8/K7 w');
  await teacher.make('Mover piezas, e5e4');
  await teacher.page.locator('.preview .wrong').waitFor();
  await teacher.audit();
  await teacher.press('Deshacer');
  await shows('Cf7#');
  await add('Una jugada con un objetivo');
  await teacher.choose('Objetivo', 'Dar jaque');
  await shows('Cg6+');
  await teacher.press('Subir el paso');
  await add('Opción múltiple');
  await teacher.write('Tu propia pregunta', '¿Salta el caballo?');
  for (const [at, option] of ['Sí', 'No'].entries()) {
    await teacher.operate(teacher.page.getByRole('button', { name: 'Añadir', exact: true }).first());
    await teacher.write(`Opciones ${at + 1}`, option);
  }
  await shows('Demostrado');
  await teacher.audit();
  await teacher.press('Más');
  await teacher.press('Importar un estudio, partidas o problemas');
  await teacher.audit();
  await teacher.give('Elegir un PGN', 'doble.pgn', PGN);
  await teacher.reload();
}

/** @param {string} file */
function assertWritten(file) {
  const { ok, steps } = JSON.parse(command(['check', '--json', file]));
  const kinds = 'explain attacks captures route is-legal line play choice mate line';
  assert.deepEqual([ok, steps.map((/** @type {{kind: string}} */ step) => step.kind).join(' ')], [true, kinds]);
}

/** @param {Pointer} teacher */
async function tryAndPrint(teacher) {
  await teacher.make('Probar como alumno, Seguir, d5');
  assert.match(await teacher.text('.reply'), /nunca va recto/);
  await teacher.make('Pista');
  assert.match(await teacher.text('.reply'), /Son ocho/);
  await teacher.make('Volver al inicio, Más');
  assert.match(await teacher.saved('Ficha con soluciones'), /El caballo salta[\s\S]*Cf7#/);
}

test('in a class, a lesson is written in Spanish, saved, tried, printed, and changed from outside', async (t) => {
  const folder = scratchFolder();
  const host = await served(['--class', folder, '--lang', 'es']);
  t.after(host.stop);
  const teacher = await Pointer.at(browser, host.address, { ...DESKTOP, locale: 'es-ES' });
  teacher.page.on('dialog', (dialog) => dialog.accept());
  await teacher.make('Lecciones, Nueva lección');
  await writeLesson(teacher);
  await teacher.press('Guardar');
  await teacher.audit();
  const file = join(folder, 'el-caballo-salta.toml');
  assertWritten(file);
  await teacher.press('Cerrar');
  await tryAndPrint(teacher);

  writeFileSync(file, `# Para el martes.\n${readFileSync(file, 'utf8')}`);
  await teacher.write('Título', 'Saltos');
  await teacher.press('Guardar');
  await teacher.audit();
  await teacher.press('Usar el archivo como está ahora');
  await teacher.write('Título', 'Más saltos');
  await teacher.press('Guardar');
  assert.match(readFileSync(file, 'utf8'), /^# Para el martes.\ntitle = "Más saltos"/);
  await teacher.make('Cerrar, Volver al inicio');
  await teacher.audit();
});

test('in the static site, the same lesson is written and saved as a download', async (t) => {
  const host = await hosted();
  t.after(host.stop);
  const teacher = await Pointer.at(browser, host.address, { ...DESKTOP, locale: 'es-ES', colorScheme: 'dark' });
  await teacher.make('Ajustes, Escribir una lección');
  await writeLesson(teacher);
  const file = join(scratchFolder(), 'lesson.toml');
  writeFileSync(file, await teacher.saved('Guardar'));
  assertWritten(file);
  await teacher.press('Cerrar');
  await tryAndPrint(teacher);
});

test('what is being typed outlives a reload, and each tab keeps its own lesson', async (t) => {
  const host = await served();
  t.after(host.stop);
  const one = await Pointer.at(browser, `${host.address}#/editor`);
  const other = new Pointer(await one.page.context().newPage());
  await other.go(`${host.address}#/editor`);
  const title = (/** @type {Pointer} */ teacher) => teacher.page.getByRole('textbox', { name: 'Title' });
  await title(one).fill('Rooks');
  await one.reload();
  await title(other).fill('Knights');
  await other.reload();
  await one.reload();
  assert.deepEqual([await title(one).inputValue(), await title(other).inputValue()], ['Rooks', 'Knights']);
});
