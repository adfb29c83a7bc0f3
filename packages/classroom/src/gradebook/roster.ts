import type { Download, Student } from "../download/students";
import type { Gradebook, Person } from "./gradebook";

/**
 * Pairs students with the gradebook's people. In the download, a group becomes its members, and
 * those who handed in nothing are added.
 */
export function matchPeople(gradebook: Gradebook, download: Download): Map<Student, Person> {
  const claims = new Map<Person, Student[]>();
  download.students = download.students.flatMap((student) => {
    const found = gradebook.find(student, download.layout);
    const members = found.map((person) => {
      const member = { ...student, id: download.layout === "Moodle" ? person.id : student.id };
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
