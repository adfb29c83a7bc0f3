// Pairs a download's students with a gradebook's people: by id, since names are not unique.
import type { Download, Student } from "../download/students";
import { timingOf } from "../late/timing";
import type { Book, Person } from "../lms/lms";
import { fitsSeveral, indexBy } from "../lms/people";
import { isSamePerson } from "../names";

const NOT_LISTED = "Not in the gradebook.";

/**
 * In the download, a group becomes its members, and those who handed in nothing are added. A
 * student who is not paired gets a `doubt` that says why.
 */
export function matchPeople(book: Book, download: Download): Map<Student, Person> {
  const bySchoolId = schoolMatcher(book, download);
  const claims = new Map<Person, Student[]>();
  download.students = download.students.flatMap((student) => {
    const isNative = isNativeTo(book, download, student);
    const found = student.doubt ?? (isNative ? book.whose(student) : bySchoolId(student));
    if (typeof found === "string" || found.length === 0)
      return { ...student, doubt: typeof found === "string" ? found : NOT_LISTED };
    const hasBooksId = isNative || (student.isLateAddition && download.lms === book.lms);
    return found.map((person) => {
      const member = { ...student, id: hasBooksId ? person.id : student.id };
      claims.set(person, [...(claims.get(person) ?? []), member]);
      return member;
    });
  });

  const overtaken = new Set<Student>();
  const people = new Map<Student, Person>();
  for (const person of book.people) {
    const all = claims.get(person) ?? [];
    const rivals = newestOf(all);
    for (const each of all) if (!rivals.includes(each)) overtaken.add(each);
    if (rivals.length > 1) {
      for (const each of rivals)
        each.doubt = `${rivals.length} submissions are for ${person.name || person.id}. Take out all but one.`;
      continue;
    }
    const [student = { id: person.id, name: "", attempts: [] }] = rivals;
    if (rivals.length === 0) download.students.push(student);
    student.mayBeGroup &&= !isSamePerson(student.name, person.name);
    student.name = person.name || student.name;
    if (person.timing && isNativeTo(book, download, student)) {
      const timing = timingOf(person.timing);
      student.attempts = student.attempts.map(({ entries }) => ({ ...timing, entries }));
    }
    people.set(student, person);
  }
  download.students = download.students.filter((each) => !overtaken.has(each));
  return people;
}

/** New work takes the place of what was kept, even under another of the person's ids, and for good. */
function newestOf(claims: Student[]): Student[] {
  const hasOvertaken = (a: Student, b: Student): boolean =>
    a.submission?.overtaken.includes(b.submission!.stamp) ?? false;
  const standing = claims.filter(
    (each) => !claims.some((other) => hasOvertaken(other, each) && !hasOvertaken(each, other)),
  );
  const fresh = standing.filter(({ isKept }) => !isKept);
  for (const { submission } of fresh)
    for (const { isKept, submission: kept } of standing)
      if (isKept && kept!.from !== submission!.from) submission!.overtaken.push(kept!.stamp);
  return fresh.length > 0 ? fresh : standing;
}

const isNativeTo = (book: Book, { lms }: Download, { isAdded }: Student): boolean =>
  lms === book.lms && !isAdded;

/** For work that does not bear the ids of the gradebook's own LMS, or not for certain. */
function schoolMatcher(book: Book, download: Download): (student: Student) => Person[] | string {
  const [{ people }, { lms }] = [book, download];
  // What is added to the LMS's own download comes in every form, so only its numbers are weighed.
  const students = download.students.filter(
    (each) => !isNativeTo(book, download, each) && (lms !== book.lms || /^\d+$/.test(each.id)),
  );
  const bySchool = indexBy(people, ({ schoolIds }) => schoolIds);
  const byLms = indexBy(lms.ids === "unknown" || lms === book.lms ? people : [], ({ id }) => [id]);
  // A folder's number may be of either kind, but a class is numbered in one way.
  const [schoolCount, lmsCount] = [bySchool, byLms].map(
    (find) => students.filter(({ id }) => find(id).length > 0).length,
  );
  return ({ id, name, email = "", login = "", isAdded }) => {
    if (lms.ids === "own" && !isAdded) return [];
    const school = [...bySchool(id), ...bySchool(email)];
    // Someone's GitHub name may be another's login at school, so their names must not differ.
    if (school.length === 0)
      school.push(...bySchool(login).filter((each) => !name || isSamePerson(name, each.name)));
    const found = [...new Set([...school, ...byLms(id)])];
    if (found.length > 1) return fitsSeveral(found);
    const isUsualKind =
      !/^\d+$/.test(id) ||
      (school.length > 0 && (schoolCount > lmsCount || byLms(id).length > 0)) ||
      (byLms(id).length > 0 && lmsCount > schoolCount);
    if (found.length === 0 || isUsualKind) return found;
    return `${id} fits ${found[0].name || found[0].id}, but as another kind of id than the rest of the class has.`;
  };
}
