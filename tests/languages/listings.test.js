// The C++ and Java listings against the engine. Each language is compiled once, for all of them.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { programText } from '../../web/listings/lines.ts';
import { groups, listingOf } from '../web/listings-cases.js';

const folder = mkdtempSync(join(tmpdir(), 'pathlight-'));
afterAll(() => rmSync(folder, { recursive: true }));

const run = (command, values, input) =>
  execFileSync(command, values, { cwd: folder, input, encoding: 'utf8' });

function written(name, text) {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), text);
  return name;
}

/** A new class loader for each input, so that static fields start afresh as in a new process. */
const JAVA_RUNNER = `
import java.io.*;
import java.net.*;

public class Runner {
  public static void main(String[] args) throws Exception {
    URL[] classes = {new File("classes").toURI().toURL()};
    for (String input : new String(System.in.readAllBytes()).split(";")) {
      System.setIn(new ByteArrayInputStream(input.getBytes()));
      Class<?> program = new URLClassLoader(classes, null).loadClass(args[0]);
      program.getMethod("main", String[].class).invoke(null, (Object) new String[0]);
      System.out.print(";");
    }
  }
}`;

const LANGUAGES = {
  cpp: {
    compile(texts) {
      const INCLUDE = /^#include .+/gm;
      // Only the real main may leave out its return.
      const spaces = texts.map(
        (text, at) =>
          `namespace p${at} {\n${text.replace(INCLUDE, '').replace(/}\n$/, 'return 0; }')}}`,
      );
      const mains = texts.map((_, at) => `p${at}::main`);
      const whole = [
        ...new Set(texts.join('').match(INCLUDE)),
        ...spaces,
        `int (*mains[])() = {${mains}};`,
        'int main(int, char** values) { return mains[std::stoi(values[1])](); }',
      ];
      const flags = ['-std=c++17', '-Wall', '-Wextra', '-Werror'];
      run('g++', [...flags, written('all.cpp', whole.join('\n')), '-o', 'all']);
    },
    outputs: (at, inputs) => inputs.map((input) => run(join(folder, 'all'), [`${at}`], input)),
  },
  java: {
    compile(texts) {
      const files = texts.map((text, at) => written(`p${at}/Main.java`, `package p${at};${text}`));
      const flags = ['--release', '11', '-encoding', 'UTF-8', '-Xlint:all', '-Werror'];
      run('javac', [...flags, '-d', 'classes', written('Runner.java', JAVA_RUNNER), ...files]);
    },
    outputs: (at, inputs) =>
      run(
        'java',
        ['-XX:TieredStopAtLevel=1', '-cp', 'classes', 'Runner', `p${at}.Main`],
        inputs.join(';'),
      )
        .split(';')
        .slice(0, -1),
  },
};

describe.each(Object.entries(LANGUAGES))('%s', (code, { compile, outputs }) => {
  beforeAll(async () => {
    const listings = await Promise.all(groups.map((group) => listingOf(group, code)));
    compile(listings.map(programText));
  });

  test.each(groups)('$title gives the answers of the engine', (group) => {
    const inputs = group.cases.map(({ input }) => input);
    expect(outputs(groups.indexOf(group), inputs)).toEqual(
      group.cases.map(({ answer }) => `${answer}\n`),
    );
  });
});
