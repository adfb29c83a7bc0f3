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
  const claims = claimPeople(book, download);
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
    const student = rivals.at(0) ?? { id: person.id, name: "", attempts: [] };
    if (rivals.length === 0) download.students.push(student);
    completeFrom(person, student, isNativeTo(book, download, student));
    people.set(student, person);
  }
  download.students = download.students.filter((each) => !overtaken.has(each));
  return people;
}

/** Puts each group's members in its place in the download. Gives the submissions for each person. */
function claimPeople(book: Book, download: Download): Map<Person, Student[]> {
  const bySchoolId = schoolMatcher(book, download);
  const claims = new Map<Person, Student[]>();
  download.students = download.students.flatMap((student) => {
    const isNative = isNativeTo(book, download, student);
    const found = student.doubt ?? (isNative ? book.whose(student) : bySchoolId(student));
    if (typeof found === "string") return { ...student, doubt: found };
    if (found.length === 0) return { ...student, doubt: NOT_LISTED };
    const hasBooksId = isNative || (student.isLateAddition && download.lms === book.lms);
    return found.map((person) => {
      const member = { ...student, id: hasBooksId ? person.id : student.id };
      const earlier = claims.get(person) ?? [];
      claims.set(person, [...earlier, member]);
      return member;
    });
  });
  return claims;
}

/** Adds what the gradebook knows. Its times are only those of work from its own LMS. */
function completeFrom(person: Person, student: Student, isNative: boolean): void {
  student.mayBeGroup &&= !isSamePerson(student.name, person.name);
  student.name = person.name || student.name;
  if (!person.timing || !isNative) return;
  const timing = timingOf(person.timing);
  student.attempts = student.attempts.map(({ entries }) => ({ ...timing, entries }));
}

/** New work takes the place of what was kept, even under another of the person's ids, and for good. */
function newestOf(claims: Student[]): Student[] {
  const standing = claims.filter(
    (each) => !claims.some((other) => hasOvertaken(other, each) && !hasOvertaken(each, other)),
  );
  const fresh = standing.filter(({ isKept }) => !isKept);
  const kept = standing.filter(({ isKept }) => isKept);
  for (const newer of fresh) for (const older of kept) noteOvertaken(newer, older);
  return fresh.length > 0 ? fresh : standing;
}

function hasOvertaken({ submission: newer }: Student, { submission: older }: Student): boolean {
  return Boolean(newer && older && newer.overtaken.includes(older.stamp));
}

function noteOvertaken({ submission: newer }: Student, { submission: older }: Student): void {
  if (newer && older && newer.from !== older.from) newer.overtaken.push(older.stamp);
}

const isNativeTo = (book: Book, { lms }: Download, { isAdded }: Student): boolean =>
  lms === book.lms && !isAdded;

const isNumber = (id: string): boolean => /^\d+$/.test(id);

/** For work that does not bear the ids of the gradebook's own LMS, or not for certain. */
function schoolMatcher(book: Book, download: Download): (student: Student) => Person[] | string {
  const { lms } = download;
  const mayHaveLmsIds = lms.ids === "unknown" || lms === book.lms;
  const bySchool = indexBy(book.people, ({ schoolIds }) => schoolIds);
  const byLms = indexBy(mayHaveLmsIds ? book.people : [], ({ id }) => [id]);

  // What is added to the LMS's own download comes in every form, so only its numbers are weighed.
  const weighed = download.students.filter(
    (each) => !isNativeTo(book, download, each) && (lms !== book.lms || isNumber(each.id)),
  );
  const schoolCount = weighed.filter(({ id }) => bySchool(id).length > 0).length;
  const lmsCount = weighed.filter(({ id }) => byLms(id).length > 0).length;

  function inSchool({ id, name, email = "", login = "" }: Student): Person[] {
    const found = [...bySchool(id), ...bySchool(email)];
    if (found.length > 0) return found;
    // Someone's GitHub name may be another's login at school, so their names must not differ.
    return bySchool(login).filter((each) => !name || isSamePerson(name, each.name));
  }

  /** A folder's number may be of either kind, but a class is numbered in one way. */
  function isUsualKind(fitsSchool: boolean, fitsLms: boolean): boolean {
    if (fitsSchool && fitsLms) return true;
    return fitsSchool ? schoolCount > lmsCount : lmsCount > schoolCount;
  }

  return (student) => {
    const { id, isAdded } = student;
    if (lms.ids === "own" && !isAdded) return [];
    const school = inSchool(student);
    const found = [...new Set([...school, ...byLms(id)])];
    if (found.length > 1) return fitsSeveral(found);
    if (found.length === 0 || !isNumber(id)) return found;
    if (isUsualKind(school.length > 0, byLms(id).length > 0)) return found;
    return `${id} fits ${found[0].name || found[0].id}, but as another kind of id than the rest of the class has.`;
  };
}
