// Testing Library decides each query. Its errors would also print the whole page, which takes thousands
// of reads from the sandbox, and Gridbook shows the page in its own way.
interface TestingLibrary {
  configure: (config: object) => void;
}

export function adaptTestingLibrary(library: TestingLibrary): TestingLibrary {
  library.configure({
    getElementError: (message: string | null) =>
      Object.assign(new Error(message ?? ""), { name: "TestingLibraryElementError" }),
    _disableExpensiveErrorDiagnostics: true,
  });
  return library;
}
