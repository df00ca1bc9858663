// All that the site may use of the library. A bundle holds only what it names, since no file here
// does anything on being loaded.

export {
  check,
  FAILURES,
  failureOf,
  type Program,
  type Progress,
  type Ran,
  type RemoteTester,
  type Report,
  type RunLimits,
  verdictOf,
} from './check/check.ts';
export type { Mistake } from './check/tester.ts';
export { createEngine } from './create.ts';
export { Engine, loadPlainFormat } from './engine.ts';
export type { Advice } from './graph/advice.ts';
export {
  ALGORITHMS,
  type AlgorithmFacts,
  algorithmOf,
  factsNamed,
  factsOf,
  hasOneHeap,
  scopeOf,
  searchOf,
} from './graph/algorithms.ts';
export {
  EXPORT_FORMATS,
  type ExportFormat,
  exportGraph,
  quoted,
  spreadsheetCell,
} from './graph/export.ts';
export { Graph } from './graph/graph.ts';
export { Labels } from './graph/labels.ts';
export { texPreamble, texText } from './graph/tex.ts';
export { FORMATS, foreignFormat, isImported } from './import/formats.ts';
export { CHOICES, type Guess, guessesIn, kebab, type OptionName } from './import/options.ts';
export { copyText, readText } from './import/text.ts';
export { tidied } from './import/tidy.ts';
export { isolated, withIsolatedValues } from './messages/bidi.ts';
export { PathlightError } from './messages/error.ts';
export {
  faultText,
  findingText,
  findingWords,
  progressText,
  verdictText,
} from './messages/findings.ts';
export { algorithmName, describe, type Language } from './messages/index.ts';
export { particle, withParticle } from './messages/korean.ts';
export { type MistakeName, mistakeName, mistakeText } from './messages/mistakes.ts';
export {
  filled,
  KIT,
  learnWords,
  sharedWord,
  type WordsByProblem,
  wordsOf,
} from './messages/problem-words.ts';
export { stepFaultText, watchWords } from './messages/step-faults.ts';
export { count, grouped, lookUp, type Message, type MessageTable } from './messages/table.ts';
export { instantiate } from './native/instantiate.ts';
export type { Limits } from './native/native.ts';
export {
  learnProblemWords,
  listedMistakes,
  listedProblems,
  listedTopics,
  solutionOf,
  statementOf,
} from './problems/catalogue.ts';
export { type Problem, viewOf } from './problems/problem.ts';
export {
  LARGEST_SEED,
  type RandomInput,
  type RandomKind,
  type RandomOptions,
} from './problems/random.ts';
export { CPP_FLAGS, CPP_LEVELS, cppError, cppText } from './programs/cpp.ts';
export { checkJava, type JavaRequest, type JavaRuns, readJavaRuns } from './programs/java.ts';
export { syntaxErrorLine } from './programs/javascript.ts';
export { TONGUES, type Tongue, tongueOf, tongueOfFile } from './programs/languages.ts';
export { helperInputs, observeAll, type Solution, scriptOf, sorted } from './programs/solution.ts';
export { enclosing, type Source } from './programs/source.ts';
export {
  formatDistance,
  INFINITY,
  isFiniteDistance,
  MINUS_INFINITY,
} from './recording/distance.ts';
export type {
  BoardGround,
  EditedList,
  Editing,
  GraphGround,
  Ground,
  NumberGround,
  Span,
} from './recording/ground.ts';
export {
  type Algorithm,
  type Cells,
  type ElephantRecording,
  type FloodRecording,
  type GraphRecording,
  type GraphShape,
  type GridRecording,
  type Network,
  type Recording,
  type Route,
  type SharkRecording,
  type TaleRecording,
  WALL,
} from './recording/recording.ts';
export {
  type Entry,
  type Line,
  type Step,
  type Table,
  type Trace,
  TraceReader,
} from './recording/trace.ts';
export { fingerprint, type OwnRun, readOwnRun, sourcePrint } from './watch/own-run.ts';
export { playOwnRun } from './watch/playing.ts';
export { type Observed, type Watched, type WatchRequest, watch } from './watch/watch.ts';
