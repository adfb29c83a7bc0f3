import type { Download, Student } from "../download/students";
import type { Gradebook } from "./gradebook";
import type { Person } from "./lms";

/**
 * Pairs students with the gradebook's people. In the download, a group becomes its members, and
 * those who handed in nothing are added.
 */
export function matchPeople(gradebook: Gradebook, download: Download): Map<Student, Person> {
  const claims = new Map<Person, Student[]>();
  download.students = download.students.flatMap((student) => {
    const found = gradebook.find(student, download.layout.ids);
    const members = found.map(({ person, id }) => {
      const member = { ...student, id };
      claims.set(person, [...(claims.get(person) ?? []), member]);
      return member;
    });
    return members.length > 0 ? members : [student];
  });

  const people = new Map<Student, Person>();
  for (const person of gradebook.people) {
    const [student = { id: person.id, name: "", attempts: [] }, rival] = claims.get(person) ?? [];
    // Two submissions for one person are left for the instructor to choose between.
    if (rival) continue;
    if (!claims.has(person)) download.students.push(student);
    student.name = person.name || student.name;
    people.set(student, person);
  }
  return people;
}
